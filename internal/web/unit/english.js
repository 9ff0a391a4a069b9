// Importing this gives the client's logic its words, in English.

import { sourceOf } from "../../../scripts/catalogues.js";
import { Catalogue } from "../assets/js/language/catalogue.js";
import { useCatalogue } from "../assets/js/language/text.js";

export const speak = (tag, locale = tag) => useCatalogue(new Catalogue({ tag, locale }, sourceOf(tag)));

speak("en", "en-GB");
