/** Adds a style sheet. The build turns `import "./x.css"` into a call of this, so styles travel with their code. */
export function adopt(css: string) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}
