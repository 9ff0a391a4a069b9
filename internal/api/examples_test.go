package api_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
)

// bodyExamples returns the bodies that /docs offers for a media type.
func bodyExamples(media *openapi3.MediaType) (bodies []string) {
	values := []any{media.Example}
	if media.Example == nil {
		values[0] = media.Schema.Value.Example
	}
	for _, example := range media.Examples {
		values = append(values, example.Value.Value)
	}
	for _, value := range values {
		if text, isText := value.(string); isText {
			bodies = append(bodies, text)
		} else if value != nil {
			data, _ := json.Marshal(value)
			bodies = append(bodies, string(data))
		}
	}
	return bodies
}

// Without an example, /docs makes one up from the schema, such as ["string"].
func TestEveryRequestHasAnExampleThatWorks(t *testing.T) {
	t.Parallel()
	in := onAnyStore(t, withOperator)
	for _, route := range documentedRoutes() {
		method, path, _ := strings.Cut(route, " ")
		request := contract().Paths.Value(path).GetOperation(method).RequestBody
		if request == nil {
			continue
		}
		for kind, media := range request.Value.Content {
			bodies := bodyExamples(media)
			if len(bodies) == 0 && kind != "multipart/form-data" { // for which the reader picks a file
				t.Errorf("%s has no example of %s", route, kind)
			}
			for _, body := range bodies {
				p := in.create(sample)
				p.play("") // an example must not depend on the version or the turn
				code := in.create(`{"players":["Alan"],"open_seats":1}`).code
				r := in.createRoom(p.token, `{"name":"Class"}`)
				g := in.createGroup(p.token, `{"name":"App"}`)
				g.put("u-17", "Ada")
				line := strings.NewReplacer("/v1/matches/{id}", p.path, "{code}", code, "/v1/rooms/{id}", r.path, "{member_id}", r.join("Alan").id,
					"/v1/groups/{id}", g.path, "{external_id}", "u-17", "/v1/users/{id}", "/v1/users/"+in.newUser("Alan").id.String()).Replace(route)
				body = strings.NewReplacer("7GQ2KDX", r.code, "7GQ2K-DX9BM", g.newCode("u-17")).Replace(body)
				if strings.HasPrefix(path, "/v1/users") {
					p.token = operatorToken
				}
				if a := in.send(line, p.token, body, "Content-Type", kind); a.status >= 300 {
					t.Errorf("%s with %s: %s", route, body, a.body)
				}
			}
		}
	}
}

func TestTheContractGivesTheSchemaOfAStreamsMessages(t *testing.T) {
	t.Parallel()
	for path, item := range contract().Paths.Map() {
		if strings.HasSuffix(path, "/stream") {
			equal(t, item.Get.Responses.Status(200).Value.Content["text/event-stream"].Schema.Value.Type.Is("object"), true)
		}
	}
}
