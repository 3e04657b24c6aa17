import { ApolloProvider } from '@apollo/client/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { client } from './app/client';
import { CrashPage } from './app/crash-page';
import { Root } from './app/root';
import { InstallationStripe, savedTheme, setTheme, Toaster } from './ui';
import './ui/styles.css';

// The routes depend on the schema and the viewer, so they are declared further down.
const router = createBrowserRouter([{ path: '*', Component: Root, ErrorBoundary: CrashPage }], { basename: '/admin' });

setTheme(savedTheme());
createRoot(document.getElementById('root') ?? document.body).render(
  <StrictMode>
    <ApolloProvider client={client}>
      {/* Tabs and filters keep their value in the address. Drawn as a transition, it would lag behind the next click. */}
      <RouterProvider router={router} useTransitions={false} />
      <InstallationStripe />
      <Toaster />
    </ApolloProvider>
  </StrictMode>,
);
