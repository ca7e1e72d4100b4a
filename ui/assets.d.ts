// What esbuild makes of an import that is no script.
declare module "*.css";
declare module "*.svg" {
  const address: string;
  export default address;
}
