// Finds the pupils' names in text that was pasted from a spreadsheet, a register or a document.

/** @param {string[]} headings patterns, by language */
const oneOf = (...headings) => new RegExp(`^(${headings.join("|")})$`);

const WHOLE = oneOf(
  "((full|pupil|student|child|learner)('?s)? ?)?names?|(pupil|student)s?",
  "alumn[oa]s?(/as?)?|alumnado|estudiantes?|apellidos?( y|,) nombre|nombre( y apellidos?| completo| del? .+)",
  "schüler(innen|/-?in(nen)?)?|kind(er)?|namen|name, vorname|vor- und nachname",
  "élèves?|nom|фио",
  "(児童|生徒)?(氏 ?名|名 ?前|姓 ?名)|(児童|生徒)名|なまえ",
  "الاسم.*|اسم (الطالب|التلميذ).*",
);
const GIVEN = oneOf(
  "(first|given|fore|preferred) ?names?|first",
  "nombres?",
  "vorname",
  "prénom|имя",
  "名",
  "الاسم الأول",
);
const FAMILY = oneOf(
  "(last|family|sur) ?names?|last",
  "((primer|segundo|1er|2º) )?apellidos?( ?[12]| [pm]aterno)?",
  "(nach|familien)name",
  "фамилия",
  "姓",
  "اسم العائلة",
);
const SEX = oneOf("[a-z]|(fe)?male", "niñ[oa]|hombre|mujer", "männlich|weiblich", "[男女]子?", "ذكر|أنثى");

// A spreadsheet puts quotes around a cell that has a line break.
const QUOTED_CELL = /(?<=^|[\t;,])"[^"]*"(?=[\t;,]|$)/gm;

// A register may have a title and a date above its headings.
const HEADINGS_WITHIN = 6;

/**
 * @param {string} text
 * @returns {string[]}
 */
export function readNames(text) {
  const lines = text
    .replace(QUOTED_CELL, (cell) => cell.replace(/\s+/g, " "))
    .replace(/[،，] ?/g, ", ")
    .split(/[\r\n\u2028、]+/)
    .filter((line) => /\p{L}/u.test(line));
  const separator = separatorOf(lines);
  const rows = lines.map((line) => cellsOf(line, separator));
  const headings = rows.slice(0, HEADINGS_WITHIN).findIndex((row, i) => isHeading(row, rows[i - 1]));
  // A person types a space after a comma, and a spreadsheet does not.
  const isList = headings < 0 && (rows.length === 1 || (separator === "," && !/,\S/.test(lines.join("\n"))));
  const listed = rows.flat().filter(Boolean);
  if (isList && (rows[0]?.length ?? 0) > 2 && listed.every(isName)) return listed.map(givenNameFirst);

  const body = rows.slice(headings + 1);
  const heading = rows[headings];
  // "García, Lucía" is one name, unlike the two cells of a file that a spreadsheet has saved.
  if (separator === "," && (heading?.length ?? 1) === 1 && lines.slice(headings + 1).every(isOneName)) {
    return lines.slice(headings + 1).map((line) => givenNameFirst(clean(line).replace(/,$/, "")));
  }
  const columns = heading ? namedColumns(heading) : likelyColumns(body);
  // A name that was typed below a pasted table has no columns.
  const cells = body.map((row) => (row.length === 1 ? row : columns.map((column) => row[column] ?? "")));
  return cells.map((parts) => parts.map(givenNameFirst).join(" ").trim()).filter(Boolean);
}

/**
 * A tab or a semicolon has to be in a third of the lines, so that one inside a cell does not count.
 * @param {string[]} lines
 */
const separatorOf = (lines) =>
  ["\t", ";"].find((sign) => 3 * lines.filter((line) => line.includes(sign)).length >= lines.length) ?? ",";

/**
 * Below another name, "Schüler, Max" is a pupil.
 * @type {(row: string[], above?: string[]) => boolean}
 */
const isHeading = (row, above = []) =>
  namedColumns(row).length > 0 && !(row.length > 1 && above.length === row.length && above.every(isName));

/** @param {string} line */
const isOneName = (line) => /^[^,"]*(,\s[^,"\d@]*|,)?$/.test(line.trim());

/** @type {(line: string, separator: string) => string[]} */
function cellsOf(line, separator) {
  const cell = new RegExp(`(?:^|${separator}) *(?:"((?:[^"]|"")*)" *(?=${separator}|$)|([^${separator}]*))`, "g");
  // The space keeps an empty first cell from matching together with the second.
  return [...` ${line}`.matchAll(cell)].map(([, quoted, plain]) => clean(quoted?.replaceAll('""', '"') ?? plain ?? ""));
}

/**
 * Drops a list's number or bullet, and what cannot be seen. Joiners stay, since some scripts spell with them.
 * @param {string} cell
 */
function clean(cell) {
  return cell
    .normalize()
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(\p{Nd}+[.):．]? |\p{Nd}+[.)．]|[-–•*·] ?)(?=\p{L})/u, "");
}

/** @param {string} name */
const givenNameFirst = (name) => name.replace(/^([^,]+), ?(?! |(?:Jr|Sr|I+)\.?$)([^,]+)$/, "$2 $1");

/**
 * The columns that a row of headings says are names, the given name first.
 * @param {string[]} row
 */
function namedColumns(row) {
  const headings = row.map((cell) =>
    cell
      .toLowerCase()
      .replace(/[_’]/g, (sign) => (sign === "_" ? " " : "'"))
      .replace(/:$/, ""),
  );
  const [whole = -1, given = -1, family = -1] = [WHOLE, GIVEN, FAMILY].map((words) =>
    headings.findIndex((heading) => words.test(heading)),
  );
  // Beside a column for one part of the name, "Name" is the other part.
  const parts = given >= 0 ? [given, family >= 0 ? family : whole] : [whole, family];
  // A Spanish name has two surnames.
  parts.push(headings.findIndex((heading, i) => i > family && FAMILY.test(heading)));
  const columns = [...new Set(parts)].filter((column) => column >= 0);
  return row[family] === "姓" ? columns.toReversed() : columns;
}

/**
 * The first two columns that hold names, and not numbers, dates, addresses, initials or the same word all the way down.
 * @param {string[][]} rows
 */
function likelyColumns(rows) {
  const width = Math.max(0, ...rows.map((row) => row.length));
  const columns = Array.from({ length: width }, (_, i) => i).filter((i) => {
    const cells = rows.map((row) => row[i] ?? "").filter(Boolean);
    const repeated = cells.length > 2 && new Set(cells).size === 1;
    return width === 1 || (cells.filter(isName).length > cells.length / 2 && !repeated);
  });
  const [first = 0] = columns;
  const isWhole = rows.every((row) => /[ ,]/.test(row[first] ?? "")) && rows.length > 1;
  return columns.slice(0, isWhole ? 1 : 2);
}

/** @param {string} cell */
const isName = (cell) => /^[^\p{Nd}@]+$/u.test(cell) && /\p{L}/u.test(cell) && !SEX.test(cell.toLowerCase());
