package reason_test

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/google/go-cmp/cmp"

	"digitduel/api"
	"digitduel/internal/reason"
)

func TestTheContractListsEveryReasonWithItsArguments(t *testing.T) {
	doc, err := openapi3.NewLoader().LoadFromData(api.Contract)
	if err != nil {
		t.Fatal(err)
	}
	schema := doc.Components.Schemas["Reason"].Value
	listed := map[string]any{}
	for _, name := range schema.Enum {
		listed[name.(string)] = map[string]any{}
	}
	for name, arguments := range schema.Extensions["x-arguments"].(map[string]any) {
		if listed[name] == nil {
			t.Errorf("%s has x-arguments, but is not in the enum", name)
		}
		listed[name] = arguments
	}

	typeNames := map[reflect.Type]string{
		reflect.TypeFor[int](): "integer", reflect.TypeFor[[]int](): "integer[]",
		reflect.TypeFor[string](): "string", reflect.TypeFor[[]string](): "string[]",
	}
	defined := map[string]any{}
	for name, types := range reason.All() {
		arguments := map[string]any{}
		for key, kind := range types {
			arguments[key] = typeNames[kind]
		}
		defined[string(name)] = arguments
	}
	if diff := cmp.Diff(listed, defined); diff != "" {
		t.Errorf("-contract +server:\n%s", diff)
	}
}

func TestTheServerGivesEveryReason(t *testing.T) {
	used := map[string]bool{}
	inspectServer(t, func(node ast.Node) { used[strings.ToLower(member(node))] = true })
	for name := range reason.All() {
		if !used[strings.ReplaceAll(string(name), "_", "")] {
			t.Errorf("nothing gives the reason %s", name)
		}
	}
}

// The compiler checks a reason's arguments, but go vet does not see its format.
func TestEveryFormatFitsItsValues(t *testing.T) {
	misfit, checked := regexp.MustCompile(`EXTRA|MISSING|BADINDEX|NOVERB`), 0
	inspectServer(t, func(node ast.Node) {
		call, ok := node.(*ast.CallExpr)
		if !ok || member(call.Fun) == "" || member(call.Fun) == "Name" {
			return
		}
		literal, ok := call.Args[0].(*ast.BasicLit)
		if !ok {
			t.Errorf("the format of a %s is not a literal", member(call.Fun))
			return
		}
		format, _ := strconv.Unquote(literal.Value)
		if misfit.MatchString(fmt.Sprintf(format, make([]any, len(call.Args)-1)...)) {
			t.Errorf("%q does not fit %d values", format, len(call.Args)-1)
		}
		checked++
	})
	if checked < len(reason.All()) {
		t.Errorf("only %d sentences were found", checked)
	}
}

// A sentence that is put together by hand could have any reason, or none.
func TestOnlyAReasonMakesASentence(t *testing.T) {
	inspectServer(t, func(node ast.Node) {
		if literal, ok := node.(*ast.CompositeLit); ok && member(literal.Type) == "Sentence" {
			t.Error("a reason.Sentence is written as a literal")
		}
	})
}

// inspectServer visits the source of all under internal but the tests.
func inspectServer(t *testing.T, visit func(ast.Node)) {
	t.Helper()
	err := fs.WalkDir(os.DirFS(".."), ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../"+path, nil, parser.SkipObjectResolution)
		if err == nil {
			for node := range ast.Preorder(file) {
				visit(node)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// member returns the X of reason.X, and "" for any other node.
func member(node ast.Node) string {
	if selector, ok := node.(*ast.SelectorExpr); ok && fmt.Sprint(selector.X) == "reason" {
		return selector.Sel.Name
	}
	return ""
}

func TestArgumentsAreTheSameAfterEncoding(t *testing.T) {
	for want, sentence := range map[reason.Arguments]reason.Sentence{
		``:                                    reason.RateLimited("At most %d.", 3),
		`{"name":"<\"A\\B\"> & 5%é"}`:         reason.NameTaken("%s", `<"A\B"> & 5%é`),
		"{\"name\":\"a\ufffd\\n\"}":           reason.NameTaken("%s", "a\xff\n"),
		`{"ranks":["two","ace"],"counts":[]}`: reason.RankCounts("%v %v", []string{"two", "ace"}, nil),
	} {
		var read reason.Arguments
		data, err := json.MarshalIndent(sentence.Arguments, "", " ")
		if err == nil {
			err = json.Unmarshal(data, &read)
		}
		if err != nil || sentence.Arguments != want || read != want {
			t.Errorf("made %s and read back %s, want %s: %v", sentence.Arguments, read, want, err)
		}
	}
}
