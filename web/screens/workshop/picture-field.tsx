import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pictureLimits, readPicture, storePictures } from "../../match/pack-files/pictures.ts";
import { messageOf } from "../../services/notices.ts";
import { t } from "../../services/words.ts";
import { FileButton } from "./controls.tsx";
import type { Desk } from "./desk.ts";

export function PictureField({
  desk: { draft, rules },
  name,
}: {
  desk: Desk;
  name: string;
}): VNode {
  const [fault, setFault] = useState("");
  const key = `${rules.game.id}.${name}`;
  const take = async (file: File): Promise<void> => {
    try {
      const picture = await readPicture(file, file.name);
      storePictures([picture], { ...draft.work.art, [key]: picture.path });
      draft.change(rules, (_, { art }) => Object.assign(art, { [key]: picture.path }));
      setFault("");
    } catch (error) {
      setFault(messageOf(error));
    }
  };
  return (
    <>
      <div class="choices">
        <FileButton
          label={t("workshop.picture.choose")}
          accept="image/png,image/jpeg,image/webp"
          onFile={take}
        />
        {key in draft.work.art && (
          <button
            type="button"
            onClick={() => draft.change(rules, (_, { art }) => delete art[key])}
          >
            {t("workshop.picture.remove")}
          </button>
        )}
      </div>
      <small>{t("workshop.picture.about", pictureLimits)}</small>
      <p class="fault" role="alert">
        {fault || undefined}
      </p>
    </>
  );
}
