// The colours of a theme. It needs no browser, so that the package's command can check them too.

/** In the order of `Palette` in src/ui/recolouring.hpp, and then the accent. */
export const roles = ["background", "panel", "raised", "edge", "text", "muted", "accent"] as const;
export type Colours = Record<(typeof roles)[number], string>;
export type Shade = "dark" | "light";

/** shell/base.css has the dark ones too. */
export const stockColours: Record<Shade, Colours> = {
  dark: {
    background: "#0a0918",
    panel: "#17152e",
    raised: "#272449",
    edge: "#3b376b",
    text: "#f3f1ff",
    muted: "#b0abd6",
    accent: "#6ff0b4",
  },
  light: {
    background: "#faf9ff",
    panel: "#efedf9",
    raised: "#e1def2",
    edge: "#aaa5cc",
    text: "#1b1838",
    muted: "#504b78",
    accent: "#0b6b45",
  },
};

export function channelsOf(colour: string): number[] {
  const digits = colour.length === 4 ? colour.replace(/\w/g, "$&$&") : colour;
  return (digits.match(/\w\w/g) ?? []).map((pair) => Number.parseInt(pair, 16));
}

export function hexOf(channels: number[]): string {
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

function blend(from: string, to: string, share: number): string {
  const end = channelsOf(to);
  return hexOf(channelsOf(from).map((value, at) => value + ((end[at] ?? 0) - value) * share));
}

function luminance(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((byte) =>
    byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** As WCAG defines it. */
export function contrast(one: string, other: string): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export const shadeOf = (background: string): Shade =>
  luminance(background) > 0.18 ? "light" : "dark";

/** Those that are not given follow from the background and the text. */
export function completed(given: Partial<Colours>, shade: Shade): Colours {
  if (!given.background && !given.text) return { ...stockColours[shade], ...given };
  const { background, text, accent } = {
    ...stockColours[given.background ? shadeOf(given.background) : shade],
    ...given,
  };
  const towardsText = (share: number): string => blend(background, text, share);
  return {
    background,
    text,
    accent,
    panel: towardsText(0.05),
    raised: towardsText(0.11),
    edge: towardsText(0.32),
    muted: towardsText(0.78),
    ...given,
  };
}

/** The pairs that fall short of WCAG AA. `fixed` are colours of ours that are written on them. */
export function weakPairs(
  colours: Colours,
  fixed: Record<string, string>,
): { ink: string; ground: string; ratio: number }[] {
  const inks = Object.entries({ text: colours.text, muted: colours.muted, ...fixed });
  return inks.flatMap(([ink, colour]) => {
    const pairs = (["background", "panel", "raised"] as const).map((ground) => ({
      ink,
      ground,
      ratio: contrast(colour, colours[ground]),
    }));
    return pairs.find(({ ratio }) => ratio < 4.5) ?? [];
  });
}

/** The colours with a meaning, which a theme does not set. */
export const signals: Record<Shade, Record<"go" | "danger" | "gold" | "hint", string>> = {
  dark: { go: "#6ff0b4", danger: "#ff8a98", gold: "#ffc24d", hint: "#e2b0ff" },
  light: { go: "#095c3b", danger: "#9c1228", gold: "#6b4300", hint: "#62229c" },
};
