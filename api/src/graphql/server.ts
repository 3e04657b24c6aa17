import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { GraphQLSchema } from 'graphql';
import type { Logger } from '../core/log';
import type { Context } from './context';
import type { Api } from './directives/guard';
import { formatError } from './format-error';
import { LIMITS } from './limits';
import { codesOf } from './trace';

/** A plugin rather than the `formatError` option, which is not told which request it is formatting for. */
function errorFormatting(log: Logger): ApolloServerPlugin<Context> {
  return {
    requestDidStart: () =>
      Promise.resolve({
        willSendResponse({ errors, response: { body }, contextValue: { caller } }) {
          if (errors && body.kind === 'single') {
            body.singleResult.errors = errors.map((error) => formatError(error, log, caller.requestId));
            if (caller.trace) caller.trace.errors = codesOf(body.singleResult.errors);
          }
          return Promise.resolve();
        },
      }),
  };
}

export async function startApollo(api: Api, schema: GraphQLSchema, log: Logger): Promise<ApolloServer<Context>> {
  const server = new ApolloServer<Context>({
    schema,
    logger: log,
    introspection: true,
    // The game API takes no cookies, so a cross-site request to it carries nobody's authority.
    csrfPrevention: api === 'admin',
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    parseOptions: { maxLexicalTokens: LIMITS.tokens },
    // Reaches the caller only for malformed HTTP requests, which never get as far as the plugin.
    formatError: ({ message }) => ({ message, extensions: { code: 'BAD_USER_INPUT' } }),
    plugins: [
      errorFormatting(log),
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
