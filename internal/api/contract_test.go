package api_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/go-chi/chi/v5"

	spec "digitduel/api"
	"digitduel/internal/sheet"
	"digitduel/internal/web"
)

// contract is stricter than the published one, which leaves room for later fields:
// here an answer may have no field that is not documented.
var contract = sync.OnceValue(func() *openapi3.T {
	openapi3filter.RegisterBodyDecoder(sheet.WorkbookType, openapi3filter.FileBodyDecoder)
	doc, err := openapi3.NewLoader().LoadFromData(spec.Contract)
	if err != nil {
		panic(err)
	}
	for _, schema := range doc.Components.Schemas {
		if len(schema.Value.Properties) > 0 {
			schema.Value.AdditionalProperties.Has = new(false)
		}
	}
	return doc
})

var contractRoutes = sync.OnceValue(func() *chi.Mux {
	mux := chi.NewRouter()
	for path, item := range contract().Paths.Map() {
		for method := range item.Operations() {
			mux.Method(method, path, http.NotFoundHandler())
		}
	}
	return mux
})

// anyRouteMayAnswer is what the contract's default response stands for.
var anyRouteMayAnswer = []int{405, 408, 413, 429, 503}

// errInternal is for a 500. The contract allows one anywhere, but it is always a bug.
var errInternal = errors.New("the server failed")

func checkAgainstContract(request *http.Request, a answer) error {
	if a.status >= 400 && request.Method != http.MethodHead {
		if p := a.problem(); a.header.Get("Content-Type") != "application/problem+json" || p.Status != a.status ||
			p.RequestID == "" || p.RequestID != a.header.Get("X-Request-Id") || (a.status == 422) != (len(p.Errors) > 0) {
			return fmt.Errorf("the %d is not a proper problem", a.status)
		}
		if err := checkSchema("Problem", a.body); err != nil {
			return err
		}
	}
	if a.status == http.StatusInternalServerError {
		return errInternal
	}
	path := contractRoutes().Find(chi.NewRouteContext(), request.Method, request.URL.EscapedPath())
	if path == "" {
		return nil
	}
	operation := contract().Paths.Value(path).GetOperation(request.Method)
	if operation.Responses.Status(a.status) == nil && !slices.Contains(anyRouteMayAnswer, a.status) {
		return fmt.Errorf("status %d is not in the contract", a.status)
	}
	return openapi3filter.ValidateResponse(context.Background(), &openapi3filter.ResponseValidationInput{
		RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, Route: &routers.Route{Spec: contract(), Operation: operation}},
		Status:                 a.status, Header: a.header, Body: io.NopCloser(bytes.NewReader(a.body)),
	})
}

func checkSchema(name string, data []byte) error {
	value, err := openapi3filter.JSONBodyDecoder(bytes.NewReader(data), nil, nil, nil)
	if err != nil {
		return err
	}
	return contract().Components.Schemas[name].Value.VisitJSON(value)
}

func documentedRoutes() []string {
	var routes []string
	for path, item := range contract().Paths.Map() {
		for method := range item.Operations() {
			routes = append(routes, method+" "+path)
		}
	}
	slices.Sort(routes)
	return routes
}

func TestTheContractAndItsExamplesAreValid(t *testing.T) {
	t.Parallel()
	if err := contract().Validate(t.Context()); err != nil {
		t.Error(err)
	}
}

func TestTheRouterHasTheContractsRoutes(t *testing.T) {
	t.Parallel()
	var served []string
	pages := chi.NewRouter()
	web.Routes(pages)
	err := chi.Walk(onAnyStore(t).server.Handler.(chi.Routes), func(method, path string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
		if !pages.Match(chi.NewRouteContext(), method, path) && path != "/cookie/token" {
			served = append(served, method+" "+path)
		}
		return nil
	})
	equal(t, err, nil)
	slices.Sort(served)
	equal(t, served, documentedRoutes())
}

func TestTheContractCheckCatchesAWrongAnswer(t *testing.T) {
	t.Parallel()
	p := onAnyStore(t).create(sample)
	good := p.get("")
	for _, edit := range [][2]string{{`"hand_size"`, `"secret":1,"hand_size"`}, {`"games":[]`, `"games":null`}, {`"deadline":null,`, ``}} {
		bad := good
		bad.body = bytes.Replace(good.body, []byte(edit[0]), []byte(edit[1]), 1)
		if checkAgainstContract(p.request("GET "+p.path, "", ""), bad) == nil {
			t.Errorf("an answer with %s in place of %s passes", edit[1], edit[0])
		}
	}
}

func TestTheContractIsServed(t *testing.T) {
	t.Parallel()
	equal(t, onAnyStore(t).send("GET /openapi.yaml", "", "").body, spec.Contract)
}
