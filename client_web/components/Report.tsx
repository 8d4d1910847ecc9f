import { client } from "../net/client";
import { loadText, t } from "../text/text";
import { Button } from "./Button";
import { openDialog } from "./Dialog";
import { nameText, type Person } from "./Player";
import { toast } from "./toast";

type Subject =
  { person: Person; room?: string } | { club: string; name: string } | { series: string; name: string };

/** Tells the server's operator of an offensive name or, given its room, of an unfair result. */
export async function showReport(subject: Subject) {
  await loadText("community");
  const { name, ...fields } =
    "person" in subject
      ? { name: nameText(subject.person), player: subject.person.player, room: subject.room }
      : subject;
  const reasons = "room" in fields && fields.room ? (["name", "result"] as const) : (["name"] as const);
  const sent = await openDialog<boolean>(t("report.title", { name }), (close) => (
    <>
      <p class="muted">{t("report.about")}</p>
      {reasons.map((reason) => (
        <Button
          key={reason}
          action={`report-${reason}`}
          onClick={() => client.request("report", { ...fields, reason }).then(() => close(true))}
        >
          {t(`report.${reason}`)}
        </Button>
      ))}
    </>
  ));
  if (sent) toast(t("report.sent"));
}
