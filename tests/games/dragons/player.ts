import { dragons } from "../../browser/table.ts";

export const midGame = dragons(`player 0 human "Mara"
player 1 human "Idris"
option clock 10+5
position 0 S7.0 H6.0 H5.1 H5.3 D5.12 W4.2 L6.27 E7.63 s7.32 h6.16 d5.5 w5.9 l6.12 e7.31 h4.5
0 5.1-5.2
1 4.5-4.6
0 5.12-5.10
1 5.5x5.3`);
