import { findCode } from "../lib/codes";
import { navigate } from "../lib/navigation";
import { client } from "../net/client";
import { t } from "../text/text";
import { Button, Form } from "./Button";
import { CodeInput } from "./fields";

const LONGEST_CODE = 40;
/** Of a pairing code and a recovery code, which people also put in this box. */
const SECRET_LENGTHS = [12, 20];

type Props = { label: string; watch?: boolean; onSecret?: (typed: string) => unknown };

/** Opens a room, a series or a club by its code or link. A wrong code stays in the box to be corrected. */
export function CodeForm({ label, watch = false, onSecret }: Props) {
  async function open(data: FormData) {
    const typed = String(data.get("code"));
    const { code, path } = findCode(typed);
    if (onSecret && !path && (SECRET_LENGTHS.includes(code.length) || typed.includes("#pair=")))
      return onSecret(typed);
    const { kind } = await client.ask("lookup_code", { code: code.slice(0, LONGEST_CODE) });
    const addresses = {
      room: `/r/${code}${watch ? "/watch" : ""}`,
      series: `/s/${code}${watch ? "/tv" : ""}`,
      club: `/c/${code}`,
    };
    navigate((!watch && path) || addresses[kind]);
  }
  return (
    <Form class="inline" onSubmit={open}>
      <CodeInput label={t("join.code")} name="code" placeholder="ABCD-1234" data-input="code" />
      <Button>{label}</Button>
    </Form>
  );
}
