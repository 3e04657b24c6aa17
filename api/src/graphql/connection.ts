import 'reflect-metadata';
import { ArgsType, Field, Float, InputType, Int, ObjectType, type ClassType } from 'type-graphql';
import { Constraint } from './directives/decorators';
import { DateTime } from './scalars';

export const DEFAULT_PAGE_SIZE = 50;

@ArgsType()
export class PageArgs {
  @Field(() => Int, { nullable: true, defaultValue: DEFAULT_PAGE_SIZE })
  first?: number | null;

  @Field(() => String, { nullable: true })
  after?: string | null;
}

@ArgsType()
export class SearchArgs extends PageArgs {
  @Field(() => String, { nullable: true })
  @Constraint({ maxLength: 300 })
  search?: string | null;
}

@ObjectType()
export class PageInfo {
  @Field(() => Boolean)
  hasNextPage!: boolean;

  @Field(() => String, { nullable: true })
  endCursor!: string | null;
}

@InputType({ description: 'Both ends are included.' })
export class NumberRange {
  @Field(() => Float, { nullable: true })
  min?: number | null;

  @Field(() => Float, { nullable: true })
  max?: number | null;
}

@InputType({ description: 'Both ends are included.' })
export class TimeRange {
  @Field(() => DateTime, { nullable: true })
  from?: Date | null;

  @Field(() => DateTime, { nullable: true })
  to?: Date | null;
}

/** The counts are functions where they cost a query, which then runs only if they are asked for. */
export interface Connection<Node> {
  nodes: Node[];
  pageInfo: PageInfo;
  totalCount: number | (() => Promise<number>);
  totalCountCapped: boolean | (() => Promise<boolean>);
}

export function mapConnection<From, To>(page: Connection<From>, convert: (node: From) => To): Connection<To> {
  return { ...page, nodes: page.nodes.map(convert) };
}

/** The GraphQL type `<name>Connection`. */
export function connectionOf(node: ClassType, name: string): ClassType {
  @ObjectType(`${name}Connection`)
  class NodeConnection {
    @Field(() => [node])
    nodes!: unknown[];

    @Field(() => PageInfo)
    pageInfo!: PageInfo;

    @Field(() => Int)
    totalCount!: number;

    @Field(() => Boolean, { description: 'There are more than `totalCount`; counting stopped there.' })
    totalCountCapped!: boolean;
  }
  return NodeConnection;
}
