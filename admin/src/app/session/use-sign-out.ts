import { errorDetails, useErrorMessage, useWrite } from '../../console';
import { graphql } from '../../generated';
import { toast } from '../../ui';

const SignOutMutation = graphql(`
  mutation SignOut {
    signOut
  }
`);

export function useSignOut() {
  const messageOf = useErrorMessage();
  const write = useWrite();
  return async () => {
    try {
      await write(SignOutMutation, {});
    } catch (error) {
      if (errorDetails(error).code !== 'UNAUTHENTICATED') return void toast.error(messageOf(error));
    }
    // A fresh page keeps nothing of this viewer in memory.
    location.assign(import.meta.env.BASE_URL);
  };
}
