// The dialog for reporting a name or a message. On a page that imports this, any button with `data-report`, its
// place, and `data-code` opens it. The server lists what there is to choose from.

import { useState } from "preact/hooks";
import { Button } from "../../components/buttons";
import { closeDialog, Dialog, showDialog } from "../../components/dialog";
import { FieldError } from "../../components/fields";
import { attempt, toast } from "../../components/toast";
import { t, tn } from "../../i18n/messages";
import { reasonOf, request } from "../../server/api";
import type { Reportable } from "./protocol";
import "./report.css";

type Where = { place: string; code: string };

async function open(where: Where) {
  const { reportable, kept_days } = await request("GET", `/api/reportable?${new URLSearchParams(where)}`);
  if (reportable.length) showDialog(<Report where={where} reportable={reportable} days={kept_days} />);
  else toast(t("There is nobody here to report."));
}

function Report({ where, reportable, days }: { where: Where; reportable: Reportable[]; days: number }) {
  const [subject, setSubject] = useState(reportable.length === 1 ? reportable[0].subject : "");
  const [sending, setSending] = useState(false);
  const [refusal, setRefusal] = useState("");

  async function send(event: Event & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    setSending(true);
    const answers = Object.fromEntries(new FormData(event.currentTarget));
    try {
      await request("POST", "/api/reports", { ...where, ...answers });
      closeDialog();
      toast(t("Thank you. Your report has been sent."));
    } catch (error) {
      setRefusal(reasonOf(error));
      setSending(false);
    }
  }

  const messages = reportable.filter(({ text }) => text !== null);
  const names = reportable.filter(({ text }) => text === null);
  const group = (id: string, legend: string, choices: Reportable[]) =>
    choices.length > 0 && (
      <fieldset id={id}>
        <legend class="eyebrow">{legend}</legend>
        {choices.map((each) => (
          <label>
            <input
              type="radio"
              name="subject"
              value={each.subject}
              checked={each.subject === subject}
              onChange={() => setSubject(each.subject)}
            />
            <span>
              <b>
                <bdi>{each.name}</bdi>
              </b>{" "}
              {each.text !== null && <bdi>{each.text}</bdi>}
            </span>
          </label>
        ))}
      </fieldset>
    );
  return (
    <Dialog id="report" title={t("Report a player")}>
      <form class="stack" autocomplete="off" onSubmit={send}>
        <div class="report-choices">
          {group("report-messages", t("Chat"), messages)}
          {group("report-names", t("Players"), names)}
        </div>
        <label class="field">
          <span>{t("What is wrong? (optional)")}</span>
          <input name="note" type="text" maxLength={200} dir="auto" enterkeyhint="send" />
        </label>
        <small>
          {tn(
            "An admin sees the name, or the message and those around it, for {count} day. Nobody is told who reported it.",
            "An admin sees the name, or the message and those around it, for {count} days. Nobody is told who reported it.",
            days,
          )}
        </small>
        <FieldError id="report-error" reason={refusal} />
        <Button
          type="submit"
          look="primary"
          id="report-send"
          disabled={!subject || sending}
          label={t("Send")}
        />
      </form>
    </Dialog>
  );
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-report]");
  if (button instanceof HTMLElement)
    attempt(open({ place: button.dataset.report ?? "", code: button.dataset.code ?? "" }));
});
