import assert from "node:assert/strict";
import { test } from "node:test";
import { readNames } from "../assets/js/class/names.js";

const CLASS = ["Lucía García", "Tom O’Neill", "Mia Chen"];

for (const [source, text] of Object.entries({
  "a plain list": "Lucía García\nTom O’Neill\nMia Chen",
  "Windows, with a mark, gaps and odd spaces":
    "\ufeffLuci\u0301a\u00a0García \r\n\r\n  Tom  O’Neill\r\nMia Chen\u200b\r\n",
  "a numbered list": "1. Lucía García\n2) Tom O’Neill\n10 Mia Chen",
  "a document's numbers and bullets": "1.\tLucía García\n2.\tTom O’Neill\n•\tMia Chen",
  "bullets and trailing commas": "- Lucía García,\n• Tom O’Neill,\n* Mia Chen",
  "one line": "Lucía García, Tom O’Neill, Mia Chen,",
  "one row of a spreadsheet": "Lucía García\tTom O’Neill\tMia Chen",
  "a column with its heading": "Name\nLucía García\nTom O’Neill\nMia Chen",
  "a register": "García, Lucía\nO’Neill, Tom\nChen, Mia",
  "a register with a title": "Class 4B, autumn\nPupil name\nGarcía, Lucía\nO’Neill, Tom\nChen, Mia",
  "two columns": "Lucía\tGarcía\nTom\tO’Neill\nMia\tChen\n",
  "columns among others": "\t17\tLucía\tGarcía\tF\t2018-03-01\n\t18\tTom\tO’Neill\tM\t2018-05-09\n\t19\tMia\tChen\tF\t",
  "whole names beside a house": "Lucía García\tRed\nTom O’Neill\tBlue\nMia Chen\tRed",
  "surnames first, by their headings":
    "No.\tSurname\tForename\tForm\n1\tGarcía\tLucía\t4B\n2\tO’Neill\tTom\t4B\n3\tChen\tMia\t4B",
  "a saved CSV": "last_name,first_name,email\nGarcía,Lucía,l@s.example\nO’Neill,Tom,t@s.example\nChen,Mia,m@s.example",
  "a CSV with quotes": '"García, Lucía",4B\n"O’Neill, Tom",4B\n"Chen, Mia",4B',
  "a German CSV": "Name;Vorname;Klasse\nGarcía;Lucía;4b\nO’Neill;Tom;4b\nChen;Mia;4b",
  "a table with a name typed below it": "No.\tNames\n1\tLucía García\n2\tTom O’Neill\nMia Chen",
  "a French sheet": "Nom;Prénom\nGarcía;Lucía\nO’Neill;Tom\nChen;Mia",
  "a Spanish sheet": "Apellidos\tNombre\nGarcía\tLucía\nO’Neill\tTom\nChen\tMia",
  "a cell with a line break": '1\t"Lucía\r\nGarcía"\n2\tTom O’Neill\n3\tMia Chen',
  "a CSV with a semicolon in a note": "Name,Note\nLucía García,late; ill\nTom O’Neill,\nMia Chen,",
  "a Japanese list": "Lucía García、Tom O’Neill、Mia Chen",
  "an Arabic list": "Lucía García، Tom O’Neill، Mia Chen",
  ...Object.fromEntries(
    ["Schüler", "Nombre completo", "Alumno/a", "اسم الطالب", "氏\u3000名"].map((heading) => [
      `a column under ${heading}`,
      [heading, ...CLASS].join("\n"),
    ]),
  ),
})) {
  test(`names are read from ${source}`, () => assert.deepEqual(readNames(text), CLASS));
}

test("what is part of a name stays", () => {
  assert.deepEqual(readNames("Ali 2\nAli\nAli\nSam Lee, Jr.\n=Bo"), ["Ali 2", "Ali", "Ali", "Sam Lee, Jr.", "=Bo"]);
  assert.deepEqual(readNames("García, Lucía"), ["Lucía García"]);
  assert.deepEqual(readNames("姓\t名\n山田\t花子"), ["山田 花子"]);
  assert.deepEqual(readNames("Abel, Eva\nSchüler, Max"), ["Eva Abel", "Max Schüler"]);
  assert.deepEqual(readNames("Фамилия\tИмя\nИванова\tАня"), ["Аня Иванова"]);
  assert.deepEqual(readNames(" \n12\n"), []);
  assert.deepEqual(readNames("No.\tFirst name\tLast name"), []);
});

test("a typed list of several lines loses nobody", () => {
  assert.deepEqual(readNames("Ana, Ben, Cleo,\nDan, Eva"), ["Ana", "Ben", "Cleo", "Dan", "Eva"]);
});

test("both Spanish surnames are kept, and a column for a child's sex is not", () => {
  for (const headings of ["Apellido 1\tApellido 2\tNombre", "Primer apellido\tSegundo apellido\tNombre"]) {
    assert.deepEqual(readNames(`${headings}\nGarcía\tLópez\tLucía\nChen\t\tMia`), ["Lucía García López", "Mia Chen"]);
  }
  assert.deepEqual(readNames("太郎\t男\n花子\t女"), ["太郎", "花子"]);
});
