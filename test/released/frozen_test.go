package released

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"digitduel/test/testkit"
)

func TestReleasedFilesAreUnedited(t *testing.T) {
	listed := map[string]bool{}
	for line := range strings.Lines(string(testkit.ReadFile(t, "SHA256SUMS"))) {
		sum, file, _ := strings.Cut(strings.TrimSpace(line), "  ")
		listed[file] = true
		if fmt.Sprintf("%x", sha256.Sum256(testkit.ReadFile(t, file))) != sum {
			t.Errorf("%s is released, and has been edited", file)
		}
	}
	for _, file := range slices.Concat(glob(t, "*/*.*"), glob(t, "stored/*/*.*")) {
		if !listed[file] && !strings.Contains(file, "/.") {
			t.Errorf("%s is not in SHA256SUMS", file)
		}
	}
}
