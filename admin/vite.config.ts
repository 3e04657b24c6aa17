import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  base: '/admin/',
  plugins: [react(), tailwindcss()],
  build: {
    license: { fileName: 'LICENSES.txt' },
    outDir: '../dist/admin',
    emptyOutDir: true,
    // Inlined fonts would need a looser content security policy.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    // These change less often than the console, so a browser keeps them across upgrades.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [{ name: 'framework', test: /node_modules[\\/](react|react-dom|react-router|graphql|@apollo)[\\/]/ }],
        },
      },
    },
  },
  server: {
    proxy: {
      '^/(?!admin(/|$))|^/admin/graphql|^/admin/(imports|exports)[?]|^/admin/mail-lists$|^/admin/pictures[?]name=':
        process.env.API_URL ?? 'http://localhost:4000',
    },
  },
});
