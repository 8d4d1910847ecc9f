import { load } from "../net/load";

/** An invitation does without the dialog and its texts until it is asked for. */
export const showSettings = async () => (await load(import("./SettingsDialog"), "settings")).openSettings();
