// One round of the quiz as a SCORM 1.2 package.
import { strToU8, zipSync } from "fflate";
import { InputError } from "../../core/input-error.js";
import { inTurn } from "../../quiz/model/own-table.js";
import { asHtml, paragraph, wholePage } from "../../quiz/model/paper.js";
import { questionAt } from "../../quiz/model/questions.js";
import { MIX } from "../../quiz/model/topics.js";
import { languageFor } from "../../ui/language.js";
import { elementMarkup } from "../../ui/share/addresses.js";
import { madeFrom } from "../options.js";
import { loadedWordsText } from "../words-file.js";
import styles from "./page.css";
import player from "./player.js?script";

/** With no clock in it, the same options give the same bytes. */
const MODIFIED = new Date(2000, 0, 1, 12);

/**
 * @param {string} title
 * @param {string[]} files The one to launch comes first.
 */
const manifest = (title, files) => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="fourfold" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${asHtml(title)}</title>
      <item identifier="round" identifierref="quiz"><title>${asHtml(title)}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="quiz" type="webcontent" adlcp:scormtype="sco" href="${files[0]}">
      ${files.map((name) => `<file href="${name}"/>`).join("")}
    </resource>
  </resources>
</manifest>
`;

/**
 * The quiz's attributes. Its topics are always named, or it would bring back a reader's misses from elsewhere.
 * @param {import("../options.js").Order} order
 * @returns {Record<string, string>}
 */
function roundOf({ seed, questions, topics, taught, own, scene, knows }) {
  // What the quiz would refuse is refused now, while the teacher can still mend it.
  if (!scene) questionAt(topics, seed, 0, 0, knows);
  const count = scene && inTurn(scene, topics, seed, knows).length;
  if (scene?.counts && count && count < questions) throw new InputError("teach.sheet.tooFew", { count });
  const topic = (topics.length || scene ? topics : MIX).join(" ");
  return {
    ...(topic && { topic }),
    ...(taught && { taught: "" }),
    seed: `${seed}`,
    round: `${questions}`,
    ...own,
  };
}

/**
 * @param {import("../options.js").Options} options
 * @param {string} script The text of a self-contained script that has the quiz.
 */
export const scormPackage = (options, script) =>
  madeFrom(options, (say, order) => {
    const title = say("teach.scorm.title");
    const words = loadedWordsText(languageFor(options.lang).tag);
    const scripts = { ...(words && { "words.js": words }), "fourfold.js": script, "player.js": player };
    const body = [
      `<main><h1>${asHtml(title)}</h1>`,
      paragraph(say("teach.scorm.rules")),
      `<p id="unreported" role="alert" hidden>${asHtml(say("teach.scorm.unreported"))}</p>`,
      `<p id="reported" role="status" hidden>${asHtml(say("teach.scorm.reported"))}</p>`,
      elementMarkup("quiz", { ...say.dialect, ...roundOf(order) }, []),
      "</main>",
      ...Object.keys(scripts).map((name) => `<script src="${name}"></script>`),
    ];
    const files = { "index.html": wholePage(say, title, styles, body.join("\n")), ...scripts };
    const entries = Object.entries({ "imsmanifest.xml": manifest(title, Object.keys(files)), ...files });
    const zip = zipSync(Object.fromEntries(entries.map(([name, text]) => [name, strToU8(text)])), {
      mtime: MODIFIED,
    });
    return new Blob([zip], { type: "application/zip" });
  });
