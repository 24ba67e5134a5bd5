/** scripts/bundle.mjs builds these from browser/main.tsx and styles/page.css. */
declare module "reprieve:page" {
  export const script: string;
  export const styles: string;
}

declare module "prismjs/components/prism-core.js" {
  export { default } from "prismjs";
}

declare module "prismjs/components/*";
