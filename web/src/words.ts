/** Wording that several views share. */

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The library's messages come without a capital and a full stop. */
export function sentence(text: string): string {
  return capitalised(/[.?!]$/.test(text) ? text : `${text}.`);
}

export function messageOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

export function grouped(number: number | bigint): string {
  return number.toLocaleString("en");
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function withMinus(number: string): string {
  return number.replace("-", "−");
}

/** "mostPerfect" is "Most perfect". */
export function spelled(name: string): string {
  return capitalised(name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
}
