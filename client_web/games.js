import { t } from "./text/text.js";

export const GAMES = ["spider1", "spider2", "spider4", "shady-lanes"];

/** @param {string} game */
export const gameName = (game) => t(`game.${game}`);

/**
 * What sort of room it is: "live", "open", "solo" or "daily".
 * @param {{mode: string, date?: string | null}} room
 */
export const roomKind = (room) => (room.date ? "daily" : room.mode);

/** @param {import("./protocol.js").Status | null | undefined} status */
export const isOver = (status) => status === "won" || status === "resigned" || status === "timeout";
