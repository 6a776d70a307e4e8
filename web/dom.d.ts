// For `tsc --checkJs` alone, which checks how the scripts use each other and the browser. It cannot
// know which kind of element a selector or an event gives, so such an element has any property.

type PageEvent = { target: any; currentTarget: any; [property: string]: any };

interface PageElement extends HTMLFormElement {
  readonly elements: any;
  readonly children: HTMLCollectionOf<PageElement>;
  readonly firstElementChild: PageElement;
  onchange: (event: PageEvent) => unknown;
  onclick: (event: PageEvent) => unknown;
  onsubmit: (event: PageEvent) => unknown;
  addEventListener(type: string, listener: (event: any) => unknown, options?: object): void;
  cloneNode(subtree?: boolean): PageElement;
}

interface Document {
  readonly activeElement: PageElement;
  getElementById(id: string): PageElement;
  elementFromPoint(x: number, y: number): PageElement;
}

interface ParentNode {
  querySelector(selectors: string): PageElement;
  querySelectorAll(selectors: string): NodeListOf<PageElement>;
}

interface Element {
  closest(selectors: string): PageElement;
  setAttribute(name: string, value: string | number | boolean): void;
}

interface CSSStyleDeclaration {
  setProperty(property: string, value: string | number): void;
}
