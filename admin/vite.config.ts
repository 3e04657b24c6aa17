import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: '/admin/',
  plugins: [react(), tailwindcss()],
  // Inlined fonts would need a looser content security policy.
  build: { outDir: '../dist/admin', emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 1000 },
  server: {
    proxy: {
      '^/(?!admin(/|$))|^/admin/graphql|^/admin/(imports|exports)[?]|^/admin/pictures[?]name=':
        process.env.API_URL ?? 'http://localhost:4000',
    },
  },
});
