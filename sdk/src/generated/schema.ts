// Written by `npm run generate` from api/schema/game.graphql.

export interface Account {
  /** Oldest first. */
  characters: Array<Character>;
  createdAt: string;
  email: string | null;
  /** When the account will be erased. Show it while it is set. */
  eraseAt: string | null;
  id: string;
  selectedCharacterId: string | null;
  /** Show it in the game: support finds the player by it. */
  supportCode: string;
  /** Null until they register or attach one. */
  username: string | null;
}

export interface Achievement {
  description: string | null;
  experience: number;
  /** Null for a hidden achievement. */
  goal: Goal | null;
  /** Players see neither its condition nor its description until they reach it. */
  hidden: boolean;
  iconUrl: string | null;
  id: string;
  name: string;
  reward: Reward | null;
  sortOrder: number;
}

export interface AchievementStatus {
  achievementId: string;
  claimedAt: string | null;
  /** Null while it is hidden and not reached. */
  condition: GoalProgress | null;
  /** Null while it is hidden and not reached. */
  description: string | null;
  reached: boolean;
}

export interface Adventure {
  /** The one under way. */
  battle: Battle | null;
  completedChapterIds: Array<string>;
  defeatedEncounterIds: Array<string>;
  enrolledChapterIds: Array<string>;
  /** Within the level. */
  experience: number;
  /** What the whole level takes. Null at the last one. */
  experienceToNext: number | null;
  health: number;
  level: number;
  maxHealth: number;
}

export interface AdventureLevel {
  experienceToNext: number | null;
  maxHealth: number;
}

/** In the language of `Accept-Language`, if it was written in that. */
export interface Announcement {
  /** Plain text. */
  body: string;
  endsAt: string | null;
  id: string;
  important: boolean;
  /** False without a token. */
  read: boolean;
  startsAt: string;
  title: string;
}

export interface AnswerResult {
  correct: boolean;
  /** The balance afterwards. */
  lives: number;
  /** The lives that this answer earned. */
  reward: number;
}

export interface AttributeSources {
  equipment: Attributes;
  growth: Attributes;
  level: Attributes;
}

export interface Attributes {
  accuracy: number;
  attack: number;
  critical: number;
  defence: number;
  evasion: number;
  health: number;
  healthRecovery: number;
  mana: number;
}

export interface BagCell {
  itemId: string;
  quantity: number;
  /** Counted from 0. Empty cells are not listed. */
  slot: number;
}

export interface Balance {
  amount: number;
  currencyId: string;
  /** When it will have refilled to its cap. */
  fullAt: string | null;
  /** Null unless the currency refills and is below its cap. */
  nextRefillAt: string | null;
}

export interface Battle {
  encounterId: string;
  health: number;
  hearts: number;
  id: string;
  /** Null once the battle has ended. */
  question: BattleQuestion | null;
  /** What the victory paid. 0 until then. */
  reward: number;
  status: BattleStatus;
  /** The turn to answer next. The first is 0. */
  turn: number;
}

export interface BattleQuestion {
  options: Array<string>;
  prompt: string;
}

export type BattleStatus = 'ACTIVE' | 'WON' | 'LOST' | 'ESCAPED';

export type Board = 'LEVEL' | 'COMBAT_POWER' | 'KILLS';

export interface CellInput {
  /** What the caller takes the cell to hold. Anything else is a CONFLICT. */
  itemId: string;
  quantity?: number;
  slot: number;
}

export interface Chapter {
  description: string | null;
  id: string;
  price: number;
  questions: Array<Question>;
  rewardExperience: number;
  sortOrder: number;
  title: string;
}

export interface ChapterResult {
  adventure: Adventure;
  passed: boolean;
}

export interface Character {
  /** One for each published achievement. */
  achievementLog: Array<AchievementStatus>;
  bag: Array<BagCell>;
  /** The currencies that belong to a character. The account's are in the snapshot. */
  balances: Array<Balance>;
  classId: string | null;
  createdAt: string;
  /** The client's own save. An empty object until the first one. */
  data: unknown;
  experience: number;
  genderId: string | null;
  id: string;
  kills: number;
  level: number;
  mapId: string | null;
  name: string;
  portrait: string | null;
  /** Those accepted or turned in. */
  questLog: Array<QuestStatus>;
  /** Rises with each save and each edit by staff, and with nothing else. */
  revision: number;
  saveFormat: number | null;
  sheet: CharacterSheet;
  updatedAt: string;
  zone: string | null;
}

export interface CharacterClass {
  description: string | null;
  id: string;
  name: string;
  sortOrder: number;
}

export interface CharacterLevel {
  /** The total at this level, not the gain. */
  attributes: Attributes;
  /** Without it, characters rise no further. */
  experienceToNext: number | null;
  id: string;
  level: number;
}

/** What other players see of a character. */
export interface CharacterProfile {
  classId: string | null;
  genderId: string | null;
  id: string;
  level: number;
  /** Several players may use the same name. */
  name: string;
  portrait: string | null;
  zone: string | null;
}

export interface CharacterProfileConnection {
  nodes: Array<CharacterProfile>;
  pageInfo: PageInfo;
  totalCount: number;
  /** There are more than `totalCount`; counting stopped there. */
  totalCountCapped: boolean;
}

/** A character's equipment and growth, with the numbers that follow from them. */
export interface CharacterSheet {
  /** The three parts whose sum is `attributes`. */
  attributeSources: AttributeSources;
  attributes: Attributes;
  characterId: string;
  combatPower: number;
  equipment: Array<WornPiece>;
  /** Within the level. */
  experience: number;
  /** For the whole level. Null at the last one. */
  experienceToNext: number | null;
  level: number;
  outfitId: string | null;
  /** Those that were bought. A free outfit is worn without being owned. */
  ownedOutfitIds: Array<string>;
  /** The character's. */
  revision: number;
  skills: Array<KnownSkill>;
  tiers: Array<HeldTier>;
}

export type ChatChannel = 'WORLD' | 'GUILD' | 'PARTY' | 'PRIVATE';

export interface ChatMessage {
  channel: ChatChannel;
  id: string;
  /** Of a private line. */
  recipientId: string | null;
  recipientName: string | null;
  /** A character. */
  senderId: string;
  /** As it was when the line was sent. */
  senderName: string;
  sentAt: string;
  /** Plain text, never markup. Filtered words are asterisks. */
  text: string;
}

export interface ChatMessageConnection {
  nodes: Array<ChatMessage>;
  pageInfo: PageInfo;
  totalCount: number;
  /** There are more than `totalCount`; counting stopped there. */
  totalCountCapped: boolean;
}

export interface ChatMute {
  reason: string;
  until: string;
}

export interface ChatSettings {
  /** How many lines of each of the two players a report keeps. */
  evidenceLines: number;
  /** How far back a player can read in each channel. */
  historyLines: number;
  id: string;
  /** Counted over all channels and characters of a player. */
  linesPerPeriod: number;
  maxLength: number;
  periodSeconds: number;
}

export interface Chest {
  availableFrom: string | null;
  availableUntil: string | null;
  currencyId: string | null;
  guaranteeAfter: number | null;
  iconUrl: string | null;
  id: string;
  itemId: string | null;
  localizedName: LocalizedText | null;
  name: string;
  price: number | null;
  prizes: Array<ChestPrize>;
}

export interface ChestOdds {
  /** After so many misses in a row, the next prize is rare. */
  guaranteeAfter: number | null;
  /** The player gets a rare prize within this many openings. Null without a guarantee, or without a player. */
  guaranteedWithin: number | null;
  prizes: Array<ChestPrizeOdds>;
}

export interface ChestPrize {
  rare: boolean;
  reward: Reward | null;
  tag: string | null;
  weight: number;
}

export interface ChestPrizeOdds {
  /** From 0 to 1, in an opening that the guarantee does not decide. */
  chance: number;
  /** Its place in the chest's `prizes`, from 0. */
  index: number;
  /** Its share of all openings in the long run, guarantee included. */
  overallChance: number;
  rare: boolean;
  reward: Reward;
  tag: string | null;
}

export interface ClaimAllResult {
  /** It stopped at a mail whose items do not fit. */
  bagFull: boolean;
  claimed: Array<Mail>;
  /** It stopped early: at a full bag, or after 50 mails. */
  hasMore: boolean;
  /** They cannot be paid now, for want of a character or of published content. */
  skipped: Array<SkippedMail>;
}

export interface CombatPowerWeights {
  accuracy: number;
  attack: number;
  critical: number;
  defence: number;
  evasion: number;
  health: number;
  healthRecovery: number;
  id: string;
  mana: number;
}

export interface Consumable {
  cooldownSeconds: number;
  description: string | null;
  experience: number;
  health: number;
  iconUrl: string | null;
  id: string;
  mana: number;
  maxStack: number;
  name: string;
  requiredLevel: number;
  reward: Reward | null;
  statusId: string | null;
}

/** An entry in a list of friends, requests, enemies or blocks. */
export interface Contact {
  character: CharacterProfile;
  /** Null for anyone but a friend. */
  online: boolean | null;
  since: string;
}

export interface ContactConnection {
  nodes: Array<Contact>;
  pageInfo: PageInfo;
  totalCount: number;
  /** There are more than `totalCount`; counting stopped there. */
  totalCountCapped: boolean;
}

export interface ContentSnapshot {
  /** True when `tables` replaces what the client holds; false for a delta. */
  full: boolean;
  /** Equal for two versions that look the same to a client. */
  hash: string;
  /** The ids that a delta drops, by each collection's plural name. */
  removed: unknown;
  /** Rows by each collection's plural name. */
  tables: unknown;
  version: number;
}

export interface CreateCharacterInput {
  /** Default: the first published class, if any. */
  classId?: string | null;
  /** Default: the first published gender, if any. */
  genderId?: string | null;
  /** Unique within the account. */
  name: string;
  portrait?: string | null;
  zone?: string | null;
}

export interface Currency {
  iconUrl: string | null;
  id: string;
  localizedName: LocalizedText | null;
  name: string;
  owner: CurrencyOwner;
  regeneration: CurrencyRegeneration | null;
  startingBalance: number;
}

export interface CurrencyAmount {
  amount: number;
  currencyId: string;
}

export type CurrencyOwner = 'ACCOUNT' | 'CHARACTER';

export interface CurrencyRegeneration {
  amount: number;
  everySeconds: number;
  upTo: number;
}

export interface DrawnChestPrize {
  /** Its place in the chest's `prizes`, from 0. */
  index: number;
  rare: boolean;
  reward: Reward;
  tag: string | null;
}

export interface Encounter {
  hearts: number;
  id: string;
  imageUrl: string | null;
  name: string;
  questions: Array<Question>;
  rewardCoins: number;
  sortOrder: number;
}

export interface EquipmentBase {
  /** Before the prefix and the suffix multiply them. */
  attributes: Attributes;
  /** Leave it empty for every class. */
  classId: string | null;
  description: string | null;
  figureId: string | null;
  /** Leave it empty for every gender. */
  genderId: string | null;
  iconUrl: string | null;
  id: string;
  name: string;
  pictureUrl: string | null;
  /** Where the picture sits on the figure in each facing. */
  placements: Array<Placement>;
  /** Multiplied like the attributes. Without it, the piece cannot be recycled. */
  recycleValue: CurrencyAmount | null;
  requiredLevel: number;
  slotId: string;
}

export interface EquipmentPrefix {
  id: string;
  /** Multiplies the base piece's attributes and what it recycles for. */
  multiplier: number;
  name: string;
  sortOrder: number;
}

export interface EquipmentSlot {
  iconUrl: string | null;
  id: string;
  name: string;
  sortOrder: number;
}

export interface EquipmentSuffix {
  id: string;
  /** Multiplies the base piece's attributes and what it recycles for. */
  multiplier: number;
  name: string;
  sortOrder: number;
}

export type Facing = 'S' | 'SW' | 'W' | 'NW' | 'N' | 'NE' | 'E' | 'SE';

export interface Figure {
  id: string;
  /** For every facing without a view. */
  imageUrl: string;
  name: string;
  views: Array<FigureView>;
}

export interface FigureView {
  facing: Facing;
  imageUrl: string;
}

export type FriendshipState = 'REQUESTED' | 'FRIENDS';

export interface GameMap {
  blockedAreas: Array<GameMapBlockedArea>;
  description: string | null;
  height: number | null;
  iconUrl: string | null;
  id: string;
  /** Stretched over the whole map, which needs a size for it. */
  imageUrl: string | null;
  name: string;
  requiredCombatPower: number;
  requiredLevel: number;
  /** This tier of its growth line, or a higher one. */
  requiredTierId: string | null;
  /** Where players enter and revive. Without it, they do so in the middle, or at 0, 0 on a map without a size. */
  revivePoint: GameMapPoint | null;
  spawnAreas: Array<SpawnArea>;
  /** Without a size, the map has no edges. */
  width: number | null;
}

/** A rectangle that nobody can walk into. `x` and `y` are its top left corner. */
export interface GameMapBlockedArea {
  height: number;
  width: number;
  x: number;
  y: number;
}

export interface GameMapPoint {
  x: number;
  y: number;
}

export interface GameSettings {
  adventureCurrencyId: string;
  adventureLevels: Array<AdventureLevel>;
  bagCells: number;
  clearReward: number;
  dayStartsAtHour: number;
  dayTimeZone: string;
  /** Lists all equipment in the mall at this price, except pieces that have a mall price of their own. */
  defaultEquipmentPrice: CurrencyAmount | null;
  /** The share of a monster's experience at a gap of 0, 1, 2 and so on. A wider gap gives none. */
  experienceByLevelGap: Array<number>;
  gameName: string;
  hintCost: number;
  id: string;
  /** How old the leaderboards may be. */
  leaderboardMaxAgeSeconds: number;
  /** When this is off, a monster above the character gives its full experience. */
  levelGapCountsBothWays: boolean;
  livesCurrencyId: string;
  maxBlocks: number;
  maxCharacters: number;
  maxEnemies: number;
  maxFriendRequests: number;
  maxFriends: number;
  maxGuildApplicants: number;
  maxGuildApplications: number;
  maxGuildMembers: number;
  maxOpenReports: number;
  maxReportLength: number;
  maxSaveKilobytes: number;
  payReplays: boolean;
  puzzleTimeLimitSeconds: number;
  recoverHealth: number;
  recoverPrice: number;
  replayCooldownSeconds: number;
  revealPuzzleAnswers: boolean;
  wrongAnswerDamage: number;
}

export interface GameStatus {
  /** The token's player may play during maintenance. */
  isTester: boolean;
  /** Null while the game is open. */
  maintenance: MaintenanceNotice | null;
  /** For the platform in `X-Client-Platform`. */
  minimumVersion: string | null;
  serverTime: string;
  storeUrl: string | null;
  /** The next that is scheduled. */
  upcomingMaintenance: MaintenanceNotice | null;
  /** `X-Client-Version` is below the minimum. */
  updateRequired: boolean;
}

export interface Gender {
  id: string;
  name: string;
  sortOrder: number;
}

export interface Goal {
  /** For items held. */
  itemId: string | null;
  kind: GoalKind;
  /** For kills. Empty counts any. */
  monsterId: string | null;
  target: number;
}

export interface GoalClaim {
  experience: number;
  /** The bag was full, so all of it waits in one mail. */
  mailed: boolean;
  reward: Reward;
}

export type GoalKind = 'KILLS' | 'QUESTS' | 'LEVEL' | 'COMBAT_POWER' | 'ITEMS';

export interface GoalProgress {
  goal: Goal;
  /** Never above the target. */
  progress: number;
  reached: boolean;
}

export interface GrowthLine {
  description: string | null;
  iconUrl: string | null;
  id: string;
  name: string;
  sortOrder: number;
}

export interface GrowthTier {
  /** Added to those of the tiers below it. */
  attributes: Attributes;
  currencyId: string;
  id: string;
  lineId: string;
  name: string;
  price: number;
  requiredLevel: number;
  tier: number;
}

export interface Guild {
  createdAt: string;
  id: string;
  memberCount: number;
  name: string;
}

export interface GuildApplication {
  character: CharacterProfile;
  createdAt: string;
  guild: Guild;
}

export interface GuildApplicationConnection {
  nodes: Array<GuildApplication>;
  pageInfo: PageInfo;
  totalCount: number;
  /** There are more than `totalCount`; counting stopped there. */
  totalCountCapped: boolean;
}

export interface GuildConnection {
  nodes: Array<Guild>;
  pageInfo: PageInfo;
  totalCount: number;
  /** There are more than `totalCount`; counting stopped there. */
  totalCountCapped: boolean;
}

export interface GuildMember {
  character: CharacterProfile;
  joinedAt: string;
}

export interface HeldTier {
  lineId: string;
  /** The highest that has been bought. */
  tier: number;
}

export interface HintResult {
  /** The balance afterwards. */
  lives: number;
  text: string;
}

export interface Identity {
  createdAt: string;
  id: string;
  lastUsedAt: string;
  provider: string;
}

export interface Item {
  attributes: Attributes | null;
  /** Leave it empty for every class. */
  classId: string | null;
  description: string | null;
  /** Leave it empty for every gender. */
  genderId: string | null;
  iconUrl: string | null;
  id: string;
  localizedName: LocalizedText | null;
  maxStack: number;
  name: string;
  recycleValue: CurrencyAmount | null;
  /** To wear or use it. */
  requiredLevel: number | null;
  /** Makes it a one-off piece of equipment, with no variants. */
  slotId: string | null;
  useReward: Reward | null;
  /** What it was derived from, if it is a variant. */
  variant: Variant | null;
}

export interface ItemQuantity {
  itemId: string;
  quantity: number;
}

export interface ItemUse {
  bag: Array<BagCell>;
  received: Reward;
}

export interface KnownSkill {
  /** Counted from 1. */
  level: number;
  skillId: string;
}

export interface Leaderboard {
  /** A long refresh is under way, and some scores are older than they should be. */
  catchingUp: boolean;
  /** Null for a character that is newer than the board. */
  mine: LeaderboardEntry | null;
  nodes: Array<LeaderboardEntry>;
  pageInfo: PageInfo;
  /** Every change before this is in it. */
  refreshedAt: string | null;
  totalCount: number;
}

export interface LeaderboardEntry {
  characterId: string;
  classId: string | null;
  name: string;
  /** Equal scores share a rank: 1, 2, 2, 4. */
  rank: number;
  score: number;
}

export interface Level {
  answer: string | null;
  /** In Unicode characters. Public even while the answer is not. */
  answerLength: number;
  hint1: string;
  hint2: string | null;
  hint3: string | null;
  id: string;
  imageUrl: string;
  level: number;
  sortOrder: number;
}

export type LimitPeriod = 'EVER' | 'DAY' | 'WEEK';

/** Text in several languages. The first one that is filled in is the fallback. */
export interface LocalizedText {
  en: string | null;
  /** In this language or, without one, by `Accept-Language`. A text that lacks it comes in the game's main language, or else in any. */
  text: string | null;
  zh: string | null;
}

export interface Mail {
  /** Plain text. */
  body: string;
  channel: MailChannel;
  claimedAt: string | null;
  /** For the character, paid with the attachments. */
  experience: number;
  expiresAt: string | null;
  id: string;
  readAt: string | null;
  reward: Reward | null;
  sendAt: string;
  /** In the language of `Accept-Language`, if it was written in that. */
  title: string;
}

export type MailChannel = 'SYSTEM' | 'REWARD' | 'SOCIAL' | 'COMBAT';

export interface MailConnection {
  nodes: Array<Mail>;
  pageInfo: PageInfo;
  totalCount: number;
  /** There are more than `totalCount`; counting stopped there. */
  totalCountCapped: boolean;
}

export interface MailCount {
  channel: MailChannel;
  unclaimed: number;
  unread: number;
}

/** In the language of `Accept-Language`, if it was written in that. */
export interface MaintenanceNotice {
  endsAt: string | null;
  /** Plain text. */
  message: string;
  startsAt: string;
  title: string;
}

/** An offer as it stands for this player at this moment. */
export interface MallOffer {
  mallPriceId: string;
  /** The sale price during a sale. */
  price: number;
  /** How many more the player may buy. Null without a limit. */
  remaining: number | null;
  /** When a daily or weekly limit starts again. */
  resetsAt: string | null;
}

export interface MallPrice {
  availableFrom: string | null;
  availableUntil: string | null;
  currencyId: string;
  id: string;
  itemId: string | null;
  limitPeriod: LimitPeriod;
  localizedName: LocalizedText | null;
  name: string | null;
  price: number;
  purchaseLimit: number | null;
  reward: Reward | null;
  saleEndsAt: string | null;
  salePrice: number | null;
  saleStartsAt: string | null;
  sortOrder: number;
}

export interface Monster {
  /** It chases the players that it sees. Otherwise it fights only once hurt. */
  aggressive: boolean;
  attackRange: number;
  attackSeconds: number;
  attributes: Attributes;
  /** A kill is recorded in the player's combat mail. */
  boss: boolean;
  description: string | null;
  /** For a character of the same level. */
  experience: number;
  iconUrl: string | null;
  id: string;
  level: number;
  name: string;
  sightRange: number;
  skillIds: Array<string>;
  speed: number;
}

export interface Npc {
  description: string | null;
  iconUrl: string | null;
  id: string;
  lines: Array<string>;
  mapId: string;
  name: string;
  x: number;
  y: number;
}

export interface OpenedChest {
  /** The player gets a rare prize within this many openings. Null without a guarantee. */
  guaranteedWithin: number | null;
  /** The bag was full, so the reward waits in a mail. */
  mailed: boolean;
  /** One for each opening, in the order of drawing. */
  prizes: Array<DrawnChestPrize>;
  /** The prizes' rewards, added up. */
  reward: Reward;
}

export interface Outfit {
  currencyId: string;
  description: string | null;
  /** Leave it empty for every gender. */
  genderId: string | null;
  iconUrl: string | null;
  id: string;
  name: string;
  price: number;
  requiredLevel: number;
}

/** A guild as its members see it. */
export interface OwnGuild {
  createdAt: string;
  id: string;
  leaderId: string;
  memberCount: number;
  /** Longest-serving first. */
  members: Array<GuildMember>;
  name: string;
  notice: string;
}

export interface PageInfo {
  endCursor: string | null;
  hasNextPage: boolean;
}

export interface Party {
  id: string;
  leaderId: string;
  /** Earliest first. */
  members: Array<CharacterProfile>;
}

export interface PartyInvitation {
  /** Nothing is sent when it expires. */
  expiresAt: string;
  from: CharacterProfile;
}

export interface PartySettings {
  id: string;
  invitationSeconds: number;
  maxInvitations: number;
  /** Lowering it removes nobody. It only stops additions. */
  maxMembers: number;
}

export interface PartyStatus {
  /** The newest 20 that the character may accept. */
  invitations: Array<PartyInvitation>;
  party: Party | null;
}

/** A purchase with real money. */
export interface Payment {
  /** An exact decimal for the whole quantity, once the store has told it. */
  amount: string | null;
  at: string;
  /** Such as USD. */
  currency: string | null;
  id: string;
  /** Null while no product has the store's id. */
  productId: string | null;
  quantity: number;
  /** What has reached the player, without what waits in their mail. */
  received: Reward;
  /** Set by a partial refund too. */
  refundedAt: string | null;
  /** A test purchase, for which no money moved. */
  sandbox: boolean;
  state: PaymentState;
  /** `apple`, `google`, or the name that the studio's server gave. */
  store: string;
  transactionId: string;
}

export interface PaymentConnection {
  nodes: Array<Payment>;
  pageInfo: PageInfo;
  totalCount: number;
  /** There are more than `totalCount`; counting stopped there. */
  totalCountCapped: boolean;
}

export type PaymentState = 'PAID' | 'MAILED' | 'WAITING' | 'REFUNDED';

/** Where a piece's centre lies, in pixels right of and below the figure's centre. */
export interface Placement {
  facing: Facing;
  offsetX: number;
  offsetY: number;
  rotation: number;
  scale: number;
}

export interface PlayerEvent {
  characterId: string | null;
  kind: PlayerEventKind;
  /** Why the connection is about to close, for the player to read. */
  reason: string | null;
  /** The character's new revision. */
  revision: number | null;
  /** When a ban, or maintenance, ends. */
  until: string | null;
  /** The release that the player is now served. */
  version: number | null;
}

/** More kinds may be added; ignore unknown ones. */
export type PlayerEventKind = 'KICKED' | 'BANNED' | 'REPLACED' | 'SIGNED_OUT' | 'TOKEN_EXPIRED' | 'CONTENT_PUBLISHED' | 'CHARACTER_CHANGED' | 'WALLET_CHANGED' | 'STATE_CHANGED' | 'ANNOUNCEMENT' | 'MAIL' | 'MAINTENANCE';

export interface PlayerSession {
  account: Account;
  expiresAt: string;
  /** Send it as "Authorization: Bearer …". */
  token: string;
}

export interface PlayerSnapshot {
  adventure: Adventure;
  /** The account's currencies. A character's are on the character. */
  balances: Array<Balance>;
  puzzle: Puzzle;
}

export interface PostedScore {
  /** On a board that keeps the best, this is a new record. */
  changed: boolean;
  /** What the board now holds for the player: their best, latest or sum. */
  score: number;
}

export interface Product {
  appleProductId: string | null;
  googleProductId: string | null;
  iconUrl: string | null;
  id: string;
  kind: ProductKind;
  localizedName: LocalizedText | null;
  name: string;
  reward: Reward | null;
  sortOrder: number;
}

export type ProductKind = 'CONSUMABLE' | 'ONE_TIME';

export interface Purchase {
  at: string;
  characterId: string | null;
  currencyId: string;
  goods: Reward;
  id: string;
  mallPriceId: string;
  /** For the whole quantity. */
  paid: number;
  quantity: number;
}

export interface Puzzle {
  /** In the order of play, followed by any that are no longer published. */
  completedLevelIds: Array<string>;
  /** One past the furthest completed level. Null when there is none. */
  currentLevelId: string | null;
  /** Second and third hints. The first is always open. */
  unlockedHints: Array<UnlockedHint>;
}

export interface Quest {
  description: string | null;
  experience: number;
  iconUrl: string | null;
  id: string;
  name: string;
  npcId: string | null;
  /** Kills count from accepting it. Items are taken when it is turned in. */
  objectives: Array<Goal>;
  previousQuestId: string | null;
  repeats: QuestRepeat;
  requiredLevel: number;
  reward: Reward | null;
}

export type QuestRepeat = 'NEVER' | 'DAY' | 'WEEK';

export interface QuestStatus {
  /** Empty once it is turned in. */
  objectives: Array<GoalProgress>;
  questId: string;
  /** It can be turned in now. */
  ready: boolean;
  /** Of a repeating quest that is turned in: from when it can be accepted again. */
  repeatsAt: string | null;
  turnedInAt: string | null;
}

export interface Question {
  options: Array<string>;
  prompt: string;
}

export interface RedeemedCode {
  reward: Reward;
}

export type ReportCategory = 'ABUSE' | 'CHEAT' | 'NAME' | 'OTHER';

export interface Reward {
  currencies: Array<CurrencyAmount>;
  items: Array<ItemQuantity>;
}

export interface RewardCalendar {
  afterLastDay: RewardCalendarEnding;
  counting: RewardCalendarCounting;
  days: Array<Reward>;
  endsAt: string | null;
  id: string;
  localizedName: LocalizedText | null;
  name: string;
  sortOrder: number;
  startsAt: string | null;
}

export interface RewardCalendarClaim {
  /** From 1. */
  day: number;
  /** The bag was full, so all of it waits in one mail. */
  mailed: boolean;
  reward: Reward;
  standing: RewardCalendarStanding;
}

export type RewardCalendarCounting = 'COUNT' | 'STREAK';

export type RewardCalendarEnding = 'START_OVER' | 'REPEAT_LAST' | 'STOP';

export interface RewardCalendarStanding {
  calendarId: string;
  canClaim: boolean;
  /** The days to show as claimed. While `canClaim`, the one after them is due. */
  claimedDays: number;
  lastClaimedAt: string | null;
  /** Null while it can be claimed, and when no day is left. */
  nextClaimAt: string | null;
}

export interface ScoreBoard {
  clientsMayPost: boolean;
  id: string;
  keeps: ScoreKeeping;
  localizedName: LocalizedText | null;
  lowerIsBetter: boolean;
  name: string;
  period: ScoreReset;
  pointsPerLevel: number | null;
  rewards: Array<ScoreBoardReward>;
  ties: ScoreBoardTies;
}

export interface ScoreBoardReward {
  reward: Reward;
  upToRank: number;
}

export type ScoreBoardTies = 'FIRST_WINS' | 'SHARED';

export type ScoreKeeping = 'BEST' | 'LATEST' | 'SUM';

export type ScoreReset = 'EVER' | 'DAY' | 'WEEK';

export interface ScoreStanding {
  isMe: boolean;
  /** Of the player's selected character, or else their first. */
  name: string | null;
  /** Equal scores share a rank, as in 1, 2, 2, 4, except where the board's `ties` decides a reward. */
  rank: number;
  score: number;
  /** Six characters that stay with the player, to show where there is no name. */
  tag: string;
}

export interface ScoreStandings {
  endsAt: string | null;
  /** Null while the player has no score in this period. */
  mine: ScoreStanding | null;
  nodes: Array<ScoreStanding>;
  pageInfo: PageInfo;
  /** Null, like the end, for a board that is for good. */
  startsAt: string | null;
  totalCount: number;
}

export interface SignInNonce {
  expiresAt: string;
  /** For the provider: the SHA-256 of `nonceSecret`, in hexadecimal. */
  nonce: string;
  /** Keep it, and send it back with the ID token. */
  nonceSecret: string;
}

export interface Skill {
  /** Leave it empty for every class. */
  classId: string | null;
  cooldownSeconds: number;
  /** The caster rushes up to so far: at the enemy, or else straight ahead. */
  dash: number;
  description: string | null;
  iconUrl: string | null;
  id: string;
  knockBack: number;
  /** The first is learning it, and each further one an upgrade. With none, only monsters have it. */
  levels: Array<SkillLevel>;
  manaCost: number;
  name: string;
  /** It also hits the enemies so near to its target. */
  radius: number;
  range: number;
  statusId: string | null;
  /** On the caster, it does damage only with a radius. */
  target: SkillTarget;
}

export interface SkillLevel {
  currencyId: string;
  power: number;
  price: number;
  requiredLevel: number;
}

export type SkillTarget = 'ENEMY' | 'SELF';

export interface SkippedMail {
  /** The error code that `claimMail` gives for it. */
  code: string;
  id: string;
  message: string;
}

export interface SpawnArea {
  count: number;
  monsterId: string;
  radius: number;
  respawnSeconds: number;
  x: number;
  y: number;
}

export interface StarterKit {
  /** In each slot, the character wears the first piece that suits it. */
  equipmentIds: Array<string>;
  id: string;
  mapId: string | null;
  reward: Reward | null;
  /** Those of other classes are left out. */
  skillIds: Array<string>;
}

export interface StatusEffect {
  blockChance: number;
  defenceMultiplier: number;
  description: string | null;
  durationSeconds: number;
  /** It is put on the target, not on the user. */
  harmful: boolean;
  /** Negative for damage. */
  healthPerSecond: number;
  iconUrl: string | null;
  id: string;
  maxStacks: number;
  name: string;
  speedMultiplier: number;
}

export interface TurnResult {
  battle: Battle;
  correct: boolean;
}

export interface TutorialStep {
  /** The client's own name for a button or a panel. */
  anchor: string | null;
  id: string;
  name: string;
  npcId: string | null;
  sortOrder: number;
  text: string;
}

export interface UnlockedHint {
  hint: number;
  levelId: string;
  /** Null while the level is not published. */
  text: string | null;
}

export interface Variant {
  baseId: string;
  prefixId: string | null;
  suffixId: string | null;
}

export interface WorldSettings {
  blockedDamage: number;
  /** A monster gives up on a player who is so far outside its spawn area. */
  chaseRange: number;
  corpseSeconds: number;
  criticalChancePerPoint: number;
  criticalMultiplier: number;
  /** At 0.1, from 90% to 110%. */
  damageSpread: number;
  /** Damage is attack × power × attack ÷ (attack + defence × this weight). */
  defenceWeight: number;
  dropSeconds: number;
  /** A player is told of the blows that land so near. */
  hitSightRange: number;
  id: string;
  /** For being alive on a map. 0 gives none. */
  idleExperience: number;
  idleSeconds: number;
  /** A share of full mana. Health recovers by its attribute. */
  manaRecovery: number;
  maxCriticalChance: number;
  maxMissChance: number;
  maxPlayers: number;
  /** A client that keeps sending more is disconnected. */
  messagesPerSecond: number;
  /** Only evasion above the attacker's accuracy counts. */
  missChancePerPoint: number;
  /** So much walking may arrive at once after a slow network. */
  moveSlackSeconds: number;
  /** Of the experience that the kill would have given them. */
  partyShare: number;
  pickUpRange: number;
  /** In the map's units a second. */
  playerSpeed: number;
  /** The revive point restores all of it. */
  reviveInPlaceHealth: number;
  reviveInPlaceSeconds: number;
  ticketSeconds: number;
  updateMilliseconds: number;
  wanderRestSeconds: number;
  /** A share of the monster's speed. */
  wanderSpeed: number;
}

/** For a Colyseus client: `new Client(url).joinOrCreate("map", options)`. */
export interface WorldTicket {
  /** Holds the ticket, which works once and soon expires. */
  options: unknown;
  url: string;
}

export interface WornPiece {
  itemId: string;
  slotId: string;
}

export interface ContentTables {
  achievements: Array<Achievement>;
  chapters: Array<Chapter>;
  characterLevels: Array<CharacterLevel>;
  chatSettings: Array<ChatSettings>;
  chests: Array<Chest>;
  classes: Array<CharacterClass>;
  combatPowerWeights: Array<CombatPowerWeights>;
  consumables: Array<Consumable>;
  currencies: Array<Currency>;
  encounters: Array<Encounter>;
  equipmentBases: Array<EquipmentBase>;
  equipmentPrefixes: Array<EquipmentPrefix>;
  equipmentSlots: Array<EquipmentSlot>;
  equipmentSuffixes: Array<EquipmentSuffix>;
  figures: Array<Figure>;
  gameSettings: Array<GameSettings>;
  genders: Array<Gender>;
  growthLines: Array<GrowthLine>;
  growthTiers: Array<GrowthTier>;
  items: Array<Item>;
  levels: Array<Level>;
  mallPrices: Array<MallPrice>;
  maps: Array<GameMap>;
  monsters: Array<Monster>;
  npcs: Array<Npc>;
  outfits: Array<Outfit>;
  partySettings: Array<PartySettings>;
  products: Array<Product>;
  quests: Array<Quest>;
  rewardCalendars: Array<RewardCalendar>;
  scoreBoards: Array<ScoreBoard>;
  skills: Array<Skill>;
  starterKit: Array<StarterKit>;
  statuses: Array<StatusEffect>;
  tutorialSteps: Array<TutorialStep>;
  worldSettings: Array<WorldSettings>;
}

export interface Queries {
  achievements: {
    args: {
    };
    result: Array<Achievement>;
  };
  /** Those that are live and for the caller: important ones first, then the newest. */
  announcements: {
    args: {
    };
    result: Array<Announcement>;
  };
  /** Newest first. */
  blockedCharacters: {
    args: {
      after?: string | null;
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      first?: number | null;
    };
    result: ContactConnection;
  };
  /** One for each reward calendar that is open, by the server's clock. */
  calendarStandings: {
    args: {
    };
    result: Array<RewardCalendarStanding>;
  };
  chapters: {
    args: {
    };
    result: Array<Chapter>;
  };
  character: {
    args: {
      id: string;
    };
    result: Character;
  };
  characterLevels: {
    args: {
    };
    result: Array<CharacterLevel>;
  };
  characterProfile: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
    };
    result: CharacterProfile;
  };
  /** Newest first, up to `historyLines` of the chat settings. */
  chatMessages: {
    args: {
      after?: string | null;
      channel: ChatChannel;
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      first?: number | null;
      /** With PRIVATE: only the lines to and from this character. */
      otherId?: string | null;
    };
    result: ChatMessageConnection;
  };
  /** Null unless the player is muted. */
  chatMute: {
    args: {
    };
    result: ChatMute | null;
  };
  chatSettings: {
    args: {
    };
    result: ChatSettings;
  };
  /** The odds by which the server draws. Show them before a player pays. */
  chestOdds: {
    args: {
      chestId: string;
    };
    result: ChestOdds;
  };
  chests: {
    args: {
    };
    result: Array<Chest>;
  };
  classes: {
    args: {
    };
    result: Array<CharacterClass>;
  };
  combatPowerWeights: {
    args: {
    };
    result: CombatPowerWeights;
  };
  consumables: {
    args: {
    };
    result: Array<Consumable>;
  };
  /** All published content, or what has changed after version `since`. */
  contentSnapshot: {
    args: {
      since?: number | null;
    };
    result: ContentSnapshot;
  };
  currencies: {
    args: {
    };
    result: Array<Currency>;
  };
  encounters: {
    args: {
    };
    result: Array<Encounter>;
  };
  /** Newest first. */
  enemies: {
    args: {
      after?: string | null;
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      first?: number | null;
    };
    result: ContactConnection;
  };
  equipmentBases: {
    args: {
    };
    result: Array<EquipmentBase>;
  };
  equipmentPrefixes: {
    args: {
    };
    result: Array<EquipmentPrefix>;
  };
  equipmentSlots: {
    args: {
    };
    result: Array<EquipmentSlot>;
  };
  equipmentSuffixes: {
    args: {
    };
    result: Array<EquipmentSuffix>;
  };
  figures: {
    args: {
    };
    result: Array<Figure>;
  };
  /** The characters with this whole name, whatever its case. */
  findCharacters: {
    args: {
      after?: string | null;
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      first?: number | null;
      name: string;
    };
    result: CharacterProfileConnection;
  };
  /** Newest first. */
  friends: {
    args: {
      after?: string | null;
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      first?: number | null;
    };
    result: ContactConnection;
  };
  gameSettings: {
    args: {
    };
    result: GameSettings;
  };
  genders: {
    args: {
    };
    result: Array<Gender>;
  };
  growthLines: {
    args: {
    };
    result: Array<GrowthLine>;
  };
  growthTiers: {
    args: {
    };
    result: Array<GrowthTier>;
  };
  /** Oldest first. For a leader, those to the guild; for anyone else, their own. */
  guildApplications: {
    args: {
      after?: string | null;
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      first?: number | null;
    };
    result: GuildApplicationConnection;
  };
  /** Largest first. `search` takes any part of a name, or an id. */
  guilds: {
    args: {
      after?: string | null;
      first?: number | null;
      search?: string | null;
    };
    result: GuildConnection;
  };
  /** Those that are switched on, such as "apple", "google" and "wechat". */
  identityProviders: {
    args: {
    };
    result: Array<string>;
  };
  /** Newest first. */
  inbox: {
    args: {
      after?: string | null;
      channel?: MailChannel | null;
      first?: number | null;
    };
    result: MailConnection;
  };
  items: {
    args: {
    };
    result: Array<Item>;
  };
  /** Highest first, and equal scores by id. At most `leaderboardMaxAgeSeconds` old. */
  leaderboard: {
    args: {
      after?: string | null;
      board: Board;
      /** Which of the player's own is `mine`. Default: the selected one. */
      characterId?: string | null;
      first?: number | null;
    };
    result: Leaderboard;
  };
  levels: {
    args: {
    };
    result: Array<Level>;
  };
  /** One for each channel. */
  mailCounts: {
    args: {
    };
    result: Array<MailCount>;
  };
  /** What is on sale now, by the server's clock. */
  mallOffers: {
    args: {
    };
    result: Array<MallOffer>;
  };
  mallPrices: {
    args: {
    };
    result: Array<MallPrice>;
  };
  maps: {
    args: {
    };
    result: Array<GameMap>;
  };
  me: {
    args: {
    };
    result: Account;
  };
  monsters: {
    args: {
    };
    result: Array<Monster>;
  };
  myGuild: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
    };
    result: OwnGuild | null;
  };
  /** Oldest first, without devices. */
  myIdentities: {
    args: {
    };
    result: Array<Identity>;
  };
  /** Newest first. */
  myPayments: {
    args: {
      after?: string | null;
      first?: number | null;
    };
    result: PaymentConnection;
  };
  npcs: {
    args: {
    };
    result: Array<Npc>;
  };
  outfits: {
    args: {
    };
    result: Array<Outfit>;
  };
  /** The one-time products that the player has bought, unless they were refunded. */
  ownedProductIds: {
    args: {
    };
    result: Array<string>;
  };
  partySettings: {
    args: {
    };
    result: PartySettings;
  };
  partyStatus: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
    };
    result: PartyStatus;
  };
  /** What a client needs to know of its player when it starts. */
  playerSnapshot: {
    args: {
    };
    result: PlayerSnapshot;
  };
  products: {
    args: {
    };
    result: Array<Product>;
  };
  quests: {
    args: {
    };
    result: Array<Quest>;
  };
  /** Newest first. */
  receivedFriendRequests: {
    args: {
      after?: string | null;
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      first?: number | null;
    };
    result: ContactConnection;
  };
  rewardCalendars: {
    args: {
    };
    result: Array<RewardCalendar>;
  };
  scoreBoards: {
    args: {
    };
    result: Array<ScoreBoard>;
  };
  /** Best first. Of equal scores, the one that was reached first. */
  scoreStandings: {
    args: {
      after?: string | null;
      /** The page with the player in its middle, or else the top. */
      aroundMe?: boolean | null;
      boardId: string;
      first?: number | null;
      /** Yesterday or last week. */
      previous?: boolean | null;
    };
    result: ScoreStandings;
  };
  /** Newest first. */
  sentFriendRequests: {
    args: {
      after?: string | null;
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      first?: number | null;
    };
    result: ContactConnection;
  };
  skills: {
    args: {
    };
    result: Array<Skill>;
  };
  starterKit: {
    args: {
    };
    result: StarterKit;
  };
  status: {
    args: {
    };
    result: GameStatus;
  };
  statuses: {
    args: {
    };
    result: Array<StatusEffect>;
  };
  /** Give it to the store as `appAccountToken` or `obfuscatedAccountId`, to tie a purchase to this account. */
  storeAccountToken: {
    args: {
    };
    result: string;
  };
  tutorialSteps: {
    args: {
    };
    result: Array<TutorialStep>;
  };
  unreadAnnouncementCount: {
    args: {
    };
    result: number;
  };
  worldSettings: {
    args: {
    };
    result: WorldSettings;
  };
}

export interface Mutations {
  /** Forgets its progress. False when it was not under way. */
  abandonQuest: {
    args: {
      characterId: string;
      questId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  acceptFriendRequest: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: FriendshipState;
  };
  /** `otherId` is the character that invited. */
  acceptPartyInvitation: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Party;
  };
  /** Accepting again changes nothing. */
  acceptQuest: {
    args: {
      characterId: string;
      questId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: QuestStatus;
  };
  /** The other is not told. False when already an enemy. */
  addEnemy: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  /** `choice` is an option's index. Repeating the last answer is safe. */
  answerBattle: {
    args: {
      battleId: string;
      choice: number;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
      turn: number;
    };
    result: TurnResult;
  };
  /** False when it has already applied. */
  applyToGuild: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      guildId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  attachUsername: {
    args: {
      password: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
      username: string;
    };
    result: Account;
  };
  /** Ends friendship, requests and enmity. False when already blocked. */
  blockCharacter: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  buyNextTier: {
    args: {
      characterId: string;
      /** The price that the player was shown. Any other is PRICE_CHANGED. */
      expectedPrice?: number | null;
      lineId: string;
      /** Remembered for good: a repeat returns the first result and moves nothing. */
      requestId?: string;
    };
    result: CharacterSheet;
  };
  buyOutfit: {
    args: {
      characterId: string;
      /** The price that the player was shown. Any other is PRICE_CHANGED. */
      expectedPrice?: number | null;
      outfitId: string;
      /** Remembered for good: a repeat returns the first result and moves nothing. */
      requestId?: string;
    };
    result: CharacterSheet;
  };
  /** Only for an erasure that the player asked for. */
  cancelErasure: {
    args: {
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Account;
  };
  /** False when there was none. */
  cancelFriendRequest: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  /** Voids every earlier token and returns a new one. */
  changePassword: {
    args: {
      currentPassword: string;
      newPassword: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: PlayerSession;
  };
  claimAchievement: {
    args: {
      achievementId: string;
      characterId: string;
      /** Remembered for good: a repeat returns the first result and moves nothing. */
      requestId?: string;
    };
    result: GoalClaim;
  };
  /** Oldest first. */
  claimAllMail: {
    args: {
      channel?: MailChannel | null;
      /** Needed when the attachments need a character and there are several. */
      characterId?: string | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: ClaimAllResult;
  };
  /** Pays today's reward. A second claim on one day is a CONFLICT. */
  claimCalendarReward: {
    args: {
      calendarId: string;
      /** Not needed when the reward needs no character, or there is only one. */
      characterId?: string | null;
      /** A repeat returns the first claim and pays nothing, even on another day. */
      requestId?: string;
    };
    result: RewardCalendarClaim;
  };
  /** Pays once. Claiming again succeeds and pays nothing. */
  claimMail: {
    args: {
      /** Needed when the attachments need a character and there are several. */
      characterId?: string | null;
      id: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Mail;
  };
  /** `answers` holds an option's index for each question. */
  completeChapter: {
    args: {
      answers: Array<number>;
      chapterId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: ChapterResult;
  };
  /** It becomes the selected one when none is. */
  createCharacter: {
    args: {
      input: CreateCharacterInput;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Character;
  };
  /** The character becomes its leader. */
  createGuild: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      name: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Guild;
  };
  /** Good for one sign-in or link, within 15 minutes. */
  createSignInNonce: {
    args: {
    };
    result: SignInNonce;
  };
  /** The sender is not told. False when there was none. */
  declineFriendRequest: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  /** The sender is not told. False when there was none. */
  declinePartyInvitation: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  /** Support can restore it for 30 days. */
  deleteCharacter: {
    args: {
      id: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Character;
  };
  /** Refused while it has unclaimed attachments. */
  deleteMail: {
    args: {
      id: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Mail;
  };
  /** For the leader. */
  disbandGuild: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  /** For the leader. */
  disbandParty: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  discardItem: {
    args: {
      characterId: string;
      /** What the caller takes the cell to hold. Anything else is a CONFLICT. */
      itemId: string;
      quantity?: number;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
      slot: number;
    };
    result: Array<BagCell>;
  };
  /** Charges once. Repeating it succeeds. */
  enrollChapter: {
    args: {
      chapterId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Adventure;
  };
  /** A refusal lists what is `missing`. */
  enterMap: {
    args: {
      characterId: string;
      mapId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Character;
  };
  /** Wears the piece in this cell of the bag. What it replaces goes into the bag. */
  equipItem: {
    args: {
      characterId: string;
      itemId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
      slot: number;
    };
    result: CharacterSheet;
  };
  /** Without `battleId`, the battle under way. */
  escapeBattle: {
    args: {
      battleId?: string | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Battle;
  };
  /** For the leader, who stays as a member. */
  handOverGuild: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      memberId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Guild;
  };
  /** For the leader, who stays as a member. */
  handOverParty: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Party;
  };
  /** Creates a party for a character that has none. Only its leader invites. */
  inviteToParty: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Party;
  };
  learnSkill: {
    args: {
      characterId: string;
      /** The price that the player was shown. Any other is PRICE_CHANGED. */
      expectedPrice?: number | null;
      /** Remembered for good: a repeat returns the first result and moves nothing. */
      requestId?: string;
      skillId: string;
    };
    result: CharacterSheet;
  };
  /** A leader must hand over first, or be the last member, which disbands the guild. */
  leaveGuild: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  /** A leader hands over to the earliest member. False when in no party. */
  leaveParty: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  /** Another account's answers CONFLICT, with that `account`. */
  linkIdentity: {
    args: {
      /** Required for Apple, whose tokens must be revoked on erasure. */
      authorizationCode?: string | null;
      /** From `createSignInNonce`. Required with an ID token. */
      nonceSecret?: string | null;
      /** Required if the account has one. */
      password?: string | null;
      /** One of `identityProviders`. */
      provider: string;
      /** For Apple on the web or Android: the `redirect_uri` it was given. */
      redirectUri?: string | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
      /** The provider's ID token, or the code of `wx.login`. */
      token: string;
    };
    result: Identity;
  };
  /** Returns when the player first read it. */
  markAnnouncementRead: {
    args: {
      id: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: string;
  };
  markMailRead: {
    args: {
      id: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Mail;
  };
  /** Moves, splits, merges or swaps, by what the target cell holds. */
  moveItem: {
    args: {
      characterId: string;
      from: number;
      /** Default: the whole stack. */
      quantity?: number | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
      to: number;
    };
    result: Array<BagCell>;
  };
  /** Takes the chest's price or its item, and draws. */
  openChest: {
    args: {
      /** Not needed when the chest needs none, or there is only one. */
      characterId?: string | null;
      chestId: string;
      count?: number;
      /** The price of one that the player was shown; any other is PRICE_CHANGED. Without it, the chest's item is used. */
      expectedPrice?: number | null;
      /** Remembered for good: a repeat returns the first prizes and charges nothing. */
      requestId?: string;
    };
    result: OpenedChest;
  };
  /** Only for a board with `clientsMayPost`. */
  postScore: {
    args: {
      boardId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
      score: number;
    };
    result: PostedScore;
  };
  purchase: {
    args: {
      /** Not needed when the offer needs no character, or there is only one. */
      characterId?: string | null;
      /** The price of one that the player was shown. Any other is PRICE_CHANGED. */
      expectedPrice: number;
      mallPriceId: string;
      quantity?: number;
      /** Remembered for good: a repeat returns the first purchase and charges nothing. */
      requestId?: string;
    };
    result: Purchase;
  };
  /** Buys health, when hurt and outside a battle. */
  recover: {
    args: {
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Adventure;
  };
  /** Turns items into their `recycleValue`: all of them or none. */
  recycleItems: {
    args: {
      cells: Array<CellInput>;
      characterId: string;
      /** Remembered for good: a repeat returns the first result and moves nothing. */
      requestId?: string;
    };
    result: ItemUse;
  };
  /** Takes StoreKit 2's `jwsRepresentation`. A repeat pays nothing more. */
  redeemApplePurchase: {
    args: {
      /** When the reward needs one that is in doubt, it goes by mail. */
      characterId?: string | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
      signedTransaction: string;
    };
    result: Payment;
  };
  /** An unknown code is NOT_FOUND, and too many of those RATE_LIMITED. */
  redeemCode: {
    args: {
      /** Not needed when the gift needs none, or there is only one. */
      characterId?: string | null;
      /** As the player typed it. Case, width, spaces and dashes do not matter. */
      code: string;
      /** Remembered for good: a repeat returns the first result and pays nothing. */
      requestId?: string;
    };
    result: RedeemedCode;
  };
  /** Also acknowledges or consumes it. A repeat pays nothing more. */
  redeemGooglePurchase: {
    args: {
      /** When the reward needs one that is in doubt, it goes by mail. */
      characterId?: string | null;
      purchaseToken: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Payment;
  };
  register: {
    args: {
      password: string;
      username: string;
    };
    result: PlayerSession;
  };
  /** False when there was none. */
  removeEnemy: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  /** False when there was none. */
  removeFriend: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  /** For the leader. */
  removeGuildMember: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      memberId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Guild;
  };
  /** For the leader. */
  removePartyMember: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Party;
  };
  /** A token for the next 7 days. The old one lasts until it expires. */
  renewToken: {
    args: {
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: PlayerSession;
  };
  /** Returns the report's id. The other player never learns who filed it. */
  reportCharacter: {
    args: {
      category: ReportCategory;
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
      /** Up to the game setting `maxReportLength`. */
      text?: string | null;
    };
    result: string;
  };
  /** Erases the account at `eraseAt`, after the team policy's delay. */
  requestErasure: {
    args: {
      /** Required if the account has one. */
      password?: string | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Account;
  };
  /** Makes a friendship at once if the other has asked too. */
  requestFriend: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: FriendshipState;
  };
  /** Restores all health for free, outside a battle. */
  rest: {
    args: {
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Adventure;
  };
  /** For the leader. */
  reviewGuildApplication: {
    args: {
      accept: boolean;
      applicantId: string;
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Guild;
  };
  /** Repeating the last save succeeds and changes nothing. */
  saveCharacter: {
    args: {
      data: unknown;
      id: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
      /** The revision that this save builds on. */
      revision: number;
      /** A save is refused when this is lower than that of the last one. */
      saveFormat?: number | null;
    };
    result: Character;
  };
  selectCharacter: {
    args: {
      id: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Character;
  };
  sendChat: {
    args: {
      channel: ChatChannel;
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      /** The recipient of a private line. */
      otherId?: string | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
      /** Up to `maxLength` of the chat settings. */
      text: string;
    };
    result: ChatMessage;
  };
  /** Null removes the address. */
  setEmail: {
    args: {
      email?: string | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Account;
  };
  /** For the leader. Only members see the notice. */
  setGuildNotice: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      /** Null or empty removes it. */
      notice?: string | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Guild;
  };
  signIn: {
    args: {
      password: string;
      username: string;
    };
    result: PlayerSession;
  };
  /** A random secret that the device keeps. A new one creates a guest. */
  signInWithDevice: {
    args: {
      deviceSecret: string;
    };
    result: PlayerSession;
  };
  /** The account that the identity is linked to. */
  signInWithIdentity: {
    args: {
      /** Required for Apple, whose tokens must be revoked on erasure. */
      authorizationCode?: string | null;
      /** With false, an identity that has no account answers NOT_FOUND. */
      createAccount?: boolean;
      /** From `createSignInNonce`. Required with an ID token. */
      nonceSecret?: string | null;
      /** One of `identityProviders`. */
      provider: string;
      /** For Apple on the web or Android: the `redirect_uri` it was given. */
      redirectUri?: string | null;
      /** The provider's ID token, or the code of `wx.login`. */
      token: string;
    };
    result: PlayerSession;
  };
  /** Links this device to the account that support made the code for. */
  signInWithRecoveryCode: {
    args: {
      code: string;
      deviceSecret: string;
    };
    result: PlayerSession;
  };
  /** Voids all of the account's tokens. */
  signOut: {
    args: {
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  /** Returns the battle under way if there is one, whatever its encounter. */
  startBattle: {
    args: {
      encounterId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Battle;
  };
  /** Where replays are rewarded, only one with a `requestId` is. */
  submitAnswer: {
    args: {
      answer: string;
      levelId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: AnswerResult;
  };
  /** Merges stacks and packs them from the first cell. */
  tidyBag: {
    args: {
      characterId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: Array<BagCell>;
  };
  /** Takes the items that it asks for, and pays its reward. */
  turnInQuest: {
    args: {
      characterId: string;
      questId: string;
      /** Remembered for good: a repeat returns the first result and moves nothing. */
      requestId?: string;
    };
    result: GoalClaim;
  };
  /** False when there was none. */
  unblockCharacter: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      otherId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  /** Puts what is worn in an equipment slot into the bag. */
  unequipItem: {
    args: {
      characterId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
      slotId: string;
    };
    result: CharacterSheet;
  };
  /** Voids every earlier token and returns a new one. */
  unlinkIdentity: {
    args: {
      /** Shows that this device remains as a way in. */
      deviceSecret?: string | null;
      id: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: PlayerSession;
  };
  /** `hint` is 1, 2 or 3. The second and third are paid for once per level. */
  unlockHint: {
    args: {
      hint: number;
      levelId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: HintResult;
  };
  /** Raises a known skill by one level. */
  upgradeSkill: {
    args: {
      characterId: string;
      /** The price that the player was shown. Any other is PRICE_CHANGED. */
      expectedPrice?: number | null;
      /** Remembered for good: a repeat returns the first result and moves nothing. */
      requestId?: string;
      skillId: string;
    };
    result: CharacterSheet;
  };
  /** Turns items into their `useReward`. */
  useItem: {
    args: {
      characterId: string;
      /** What the caller takes the cell to hold. Anything else is a CONFLICT. */
      itemId: string;
      quantity?: number;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
      slot: number;
    };
    result: ItemUse;
  };
  /** Without an outfit, takes the present one off. */
  wearOutfit: {
    args: {
      characterId: string;
      outfitId?: string | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: CharacterSheet;
  };
  /** False when there was none. */
  withdrawGuildApplication: {
    args: {
      /** The caller's character. It may be left out when the account has only one. */
      characterId?: string | null;
      guildId: string;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: boolean;
  };
  /** For this map, or else the character's current one. A refusal lists what is `missing`. */
  worldTicket: {
    args: {
      characterId: string;
      mapId?: string | null;
      /** Repeating a request with the same id returns its first result. */
      requestId?: string | null;
    };
    result: WorldTicket;
  };
}
