import { ApolloServer, HeaderMap, type ApolloServerPlugin, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { FormattedExecutionResult, GraphQLError, GraphQLSchema } from 'graphql';
import { writeJson } from '../../../common/long-numbers';
import type { Logger } from '../core/log';
import type { Admitted } from './admission';
import { checkAnswerSize } from './answer-size';
import type { Context } from './context';
import type { Api } from './directives/guard';
import { formatError, toPublicError } from './format-error';
import { LIMITS } from './limits';
import { codesOf } from './trace';

export interface OperationContext extends Context {
  /** Missing when the document cannot be parsed. */
  admitted: Admitted | undefined;
  isContentOnly: boolean;
}

type Plugin = ApolloServerPlugin<OperationContext>;

/** Apollo neither parses nor validates a request that has its document, so it needs no cache of its own. */
const useAdmitted: GraphQLRequestListener<OperationContext> = {
  didResolveSource(request) {
    Object.assign(request, { document: request.contextValue.admitted?.document });
    return Promise.resolve();
  },
  responseForOperation({ contextValue: { admitted } }) {
    if (!admitted?.errors.length) return Promise.resolve(null);
    return Promise.resolve({
      http: { status: 400, headers: new HeaderMap() },
      body: { kind: 'single', singleResult: {} },
    });
  },
};

/** What the caller may see of a result, whichever executor made it. */
export function finish(
  data: FormattedExecutionResult['data'],
  found: readonly GraphQLError[] | undefined,
  context: OperationContext,
): FormattedExecutionResult {
  const { caller, services, isContentOnly } = context;
  const errors = found?.length ? found.map((error) => formatError(error, services.log, caller)) : undefined;
  const tooLarge = checkAnswerSize({ errors, data }, context, isContentOnly);
  const result = tooLarge ? { errors: [toPublicError(tooLarge, services.log, caller)], data: null } : { errors, data };
  if (caller.trace && result.errors) caller.trace.errors = codesOf(result.errors);
  return result;
}

export const writeResult = (result: FormattedExecutionResult): string => `${writeJson(result)}\n`;

/** A plugin rather than the `formatError` option, which is not told which request it is formatting for. */
const finishAnswers: GraphQLRequestListener<OperationContext> = {
  willSendResponse({ errors, response: { body }, contextValue: context }) {
    if (body.kind === 'single')
      body.singleResult = finish(body.singleResult.data, errors ?? context.admitted?.errors, context);
    return Promise.resolve();
  },
};

const listening = (listener: GraphQLRequestListener<OperationContext>): Plugin => ({
  requestDidStart: () => Promise.resolve(listener),
});

export async function startApollo(
  api: Api,
  schema: GraphQLSchema,
  log: Logger,
): Promise<ApolloServer<OperationContext>> {
  const server = new ApolloServer<OperationContext>({
    schema,
    logger: log,
    introspection: true,
    // The game API takes no cookies, so a cross-site request to it carries nobody's authority.
    csrfPrevention: api === 'admin',
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    documentStore: null,
    // It parses only to report a syntax error.
    parseOptions: { maxLexicalTokens: LIMITS.tokens, noLocation: true },
    stringifyResult: writeResult,
    // Reaches the caller only for malformed HTTP requests, which never get as far as the plugin.
    formatError: ({ message }) => ({ message, extensions: { code: 'BAD_USER_INPUT' } }),
    plugins: [
      listening({ ...useAdmitted, ...finishAnswers }),
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await server.start();
  return server;
}
