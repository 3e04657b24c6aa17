import { createRoot } from 'react-dom/client';
import { App } from './app';
import { start } from './state/lifecycle';

const root = document.getElementById('game');
if (root) createRoot(root).render(<App />);
start();
