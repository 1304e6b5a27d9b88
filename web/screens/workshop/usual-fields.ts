// Fields that several games' forms have.

import type { Entry, Field } from "./form.ts";

type KeyOf = (entry: Entry) => string;

export const nameField = (keyOf: KeyOf): Field => ({
  type: "words",
  key: "words-name",
  label: "workshop.name",
  keyOf,
});
export const textField = (keyOf: KeyOf): Field => ({
  type: "words",
  key: "words-text",
  label: "workshop.text",
  keyOf,
  isLong: true,
});
export const titleField = (game: string): Field => ({
  ...nameField(() => `${game}.title`),
  label: "workshop.title",
});
export const pictureField = (nameOf: KeyOf): Field => ({
  type: "picture",
  key: "picture",
  label: "workshop.picture",
  nameOf,
});
export const numberField = (
  key: string,
  label: string,
  more: Partial<Pick<Field, "when" | "usual" | "isOptional" | "isColumn">> = {},
): Field => ({ type: "number", key, label, usual: 1, ...more });
