// All that only a match at an online table needs. `loadTables` fetches it.
export { joinFrom, welcomeAt } from "./arriving.ts";
export { handOverReply } from "./direct.ts";
export { Hosting } from "./hosting.ts";
export { Joining } from "./joining.ts";
export { OnlinePlay } from "./play.ts";
