import type { Box } from "../../services/shapes.ts";

/** The room that a lesson's arrow sweeps as it beckons. shell/learning.css has its shape. */
const [long, wide] = [41, 26];

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The side of its target on which the arrow covers no words. With none, the ring points alone. */
export function sideForArrow(
  target: Box,
  words: Box[],
  room: Pick<Box, "width" | "height">,
): string {
  const upright = { x: target.x + (target.width - wide) / 2, width: wide, height: long };
  const level = { y: target.y + (target.height - wide) / 2, width: long, height: wide };
  const sides: Record<string, Box> = {
    above: { ...upright, y: target.y - long },
    below: { ...upright, y: target.y + target.height },
    left: { ...level, x: target.x - long },
    right: { ...level, x: target.x + target.width },
  };
  const fits = ({ x, y, width, height }: Box): boolean =>
    x >= 0 && y >= 0 && x + width <= room.width && y + height <= room.height;
  const isFree = ([, box]: [string, Box]): boolean =>
    fits(box) && !words.some((one) => overlap(box, one));
  return Object.entries(sides).find(isFree)?.[0] ?? "";
}
