import { errorDetails, useErrorMessage } from '../../console';
import { graphql } from '../../generated';
import { toast } from '../../ui';
import { client } from '../client';

const SignOutMutation = graphql(`
  mutation SignOut {
    signOut
  }
`);

export function useSignOut() {
  const messageOf = useErrorMessage();
  return async () => {
    try {
      await client.mutate({ mutation: SignOutMutation });
    } catch (error) {
      if (errorDetails(error).code !== 'UNAUTHENTICATED') return void toast.error(messageOf(error));
    }
    // A fresh page keeps nothing of this viewer in memory.
    location.assign(import.meta.env.BASE_URL);
  };
}
