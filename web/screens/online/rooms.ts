// All that only a match at an online table needs. It is fetched when first wanted.

export { Hosting } from "../../match/online/hosting.ts";
export { Joining } from "../../match/online/joining.ts";
export { offerResults } from "../../match/online/offering.ts";
export { handOverReply } from "../../services/network/direct.ts";
export { joinFrom } from "./arriving.ts";
export { OnlinePlay } from "./play.ts";
