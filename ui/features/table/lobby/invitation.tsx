// The link that brings friends to a table, an event or a circle.

import { useSignal } from "@preact/signals";
import { Button, Icon } from "../../../components/buttons";
import { LinkField } from "../../../components/fields";
import { t, tParts } from "../../../i18n/messages";
import { boot } from "../../../server/boot";
import "./invitation.css";

type Link = {
  url: string;
  qr_code: string;
  loopback_only: boolean;
  others: { url: string; adapter: string }[];
};

/** `how` says what friends do with it, and `lock` that it lets nobody in just now. */
export function Invitation({ how, lock }: { how: string; lock: string | false }) {
  const { url, qr_code }: Link = boot.invitation;
  const qr = useSignal(false);
  return (
    <div class="invitation" id="invitation">
      <div class="stack">
        <p class="muted">{how}</p>
        <LinkField id="invitation-link" label={t("Invitation link")} url={url}>
          <Button
            look="invitation-qr-button"
            icon="qr"
            label={t("QR code")}
            aria-expanded={qr.value}
            onClick={() => (qr.value = !qr.value)}
          />
        </LinkField>
      </div>
      <img class="invitation-qr" src={qr_code} width="148" height="148" alt={t("QR code of the link")} />
      {lock && warning("lock", lock)}
      <Reach />
    </div>
  );
}

const warning = (icon: string, words: preact.ComponentChildren) => (
  <p class="invitation-warning">
    <Icon name={icon} />
    <span>{words}</span>
  </p>
);

/** Why others may be unable to open the link. */
export function Reach() {
  const { loopback_only, others }: Link = boot.invitation;
  if (loopback_only) {
    const remedy = tParts(
      "Khufu is listening on this computer alone. To let others on your network in, stop it and run {command} or {other_command}.",
      { command: <code>make run HOST=0.0.0.0</code>, other_command: <code>khufu serve --host 0.0.0.0</code> },
    );
    return warning("warning", [<b>{t("Friends cannot reach this link yet.")}</b>, " ", remedy]);
  }
  if (!others.length) return null;
  return (
    <details class="invitation-others">
      <summary>{t("If friends cannot open the link")}</summary>
      <p class="muted">
        {t("This computer is on more than one network. Send the link for the one that they are on.")}
      </p>
      {others.map((link) => (
        <p key={link.url}>
          <bdi>{link.adapter}</bdi> <code dir="ltr">{link.url}</code>
        </p>
      ))}
    </details>
  );
}
