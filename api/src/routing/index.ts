export { bytesOf, FileName, forZod, problemsIn, queryOf } from './inputs';
export { PublishedCache } from './published-cache';
export { ReadyResponse } from './ready-response';
export { ROUTINE, type Files, type Route, type SocketDoor } from './route';
export { joinedBody, pieceOf, type Piece } from './joined-body';
