package name_test

import (
	"testing"

	"golang.org/x/text/secure/precis"

	"digitduel/internal/name"
)

func checkPairs(t *testing.T, same, alike bool, pairs [][2]string) {
	t.Helper()
	for _, pair := range pairs {
		for i, a := range pair {
			b := pair[1-i]
			if name.Same(a, b) != same || name.Alike(a, b) != alike {
				t.Errorf("%q and %q: Same is %t and Alike %t, want %t and %t", a, b, name.Same(a, b), name.Alike(a, b), same, alike)
			}
		}
	}
}

func TestTheSameName(t *testing.T) {
	checkPairs(t, true, true, [][2]string{
		{"Ann", "Ann"}, {"Ann", "aNN"}, {"Strauß", "STRAUSS"}, {"Zoë", "ZOE\u0308"}, {"Иван", "иван"},
		{"Ann", "A\u200bnn\ufe0f"}, {"Ann", "\u200b Ann"}, {"Ann", "An\u3164n"},
	})
}

func TestNamesThatLookAlike(t *testing.T) {
	checkPairs(t, false, true, [][2]string{
		{"Ann Lee", "Ann  Lee"}, {"Ann Lee", "ann\u00a0lee"}, {"Ann Lee", "Ann \u200b Lee"},
		{"Ann Lee", "Ann\u2800Lee"}, {"Ann Lee", "Ann\u3164Lee"}, {"Ann", "Ann\u2800"},
		{"Ann", "Ａｎｎ"}, {"Ann", "𝐀𝐧𝐧"}, {"ケン", "ｹﾝ"},
		{"Ann Lee", "\u0410nn Lee"}, {"ann lee", "\u0391NN  LEE"}, {"Alice", "\u0410LICE"}, {"Emma", "\u0415MMA"},
		{"Ivan", "\u0406van"}, {"Alice", "Ali\u03f2e"}, {"Ally", "A\u01c1y"}, {"Zoë", "Z\u043e\u0451"},
		{"TOM", "\u0422\u041e\u041c"}, {"Анна", "\u0041нн\u0061"}, {"Ann", "\u0410ｎｎ"},
		{"O'Neil", "O’Neil"}, {"Ann-Marie", "Ann\u2011Marie"}, {"\u0643ر\u064aم", "\u06a9ر\u06ccم"},
		{"Ann ㅋㅋ", "Ann  ㅋㅋ"}, {"Ann \U0001fae9", "\u0410nn  \U0001fae9"}, {"Ann \uf8ff", "Ann  \uf8ff"},
	})
}

func TestDifferentNames(t *testing.T) {
	checkPairs(t, false, false, [][2]string{
		{"Amie", "Arnie"}, {"Ian", "lan"}, {"Al", "A1"}, {"Bob", "B0b"}, {"Ann Lee", "AnnLee"}, {"Ann", "Anna"},
		{"Amié", "Arnié"}, {"Zoë 1", "Zoë l"}, {"Amie 🙂", "Arnie 🙂"},
		{"José", "Jose"}, {"Müller", "Muller"}, {"Łukasz", "Lukasz"}, {"Hà", "Hạ"}, {"Søren", "Soren"},
		{"Анна", "Anna"}, {"Анна", "Алла"}, {"Гера", "Repa"}, {"Андрей", "Андреи"}, {"Νίκος", "Νίκη"},
		{"李明", "李朋"}, {"ゆき", "ユキ"}, {"ハル", "バル"}, {"민준", "민중"}, {"지우", "지유"},
		{"حسن", "حسين"}, {"سمر", "شمر"}, {"דנה", "רנה"}, {"राम", "रमा"}, {"สมชาย", "สมหมาย"},
		{"🙂", "🙃"}, {"👍🏻", "👍🏿"}, {"ㅋㅋ", "ㅎㅎ"},
	})
}

func TestEqualNicknamesAreAlike(t *testing.T) {
	compared := 0
	for r := rune(' '); r < 0x3400; r++ {
		text := "a" + string(r) + "  b"
		if key, err := precis.Nickname.CompareKey(text); err == nil {
			compared++
			if !name.Alike(text, key) {
				t.Errorf("%+q is not like %+q", text, key)
			}
		}
	}
	if compared < 10000 {
		t.Errorf("only %d names were compared", compared)
	}
}
