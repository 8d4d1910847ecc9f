import { useLayoutEffect } from "preact/hooks";
import { redirect } from "../lib/navigation";

/** `/watch/CODE` is a short way to write `/r/CODE/watch`. */
export default function WatchCode({ code }: { code: string }) {
  useLayoutEffect(() => redirect(`/r/${code}/watch`), [code]);
  return null;
}
