import tailwind from '@tailwindcss/vite';

export default { devToolbar: { enabled: false }, vite: { plugins: [tailwind()] } };
