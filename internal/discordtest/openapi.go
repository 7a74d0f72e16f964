package discordtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"regexp"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

var schemaRef = regexp.MustCompile(`"#/components/schemas/(\w+)"`)

// A spec holds Discord's own schema for each route's body. Where it is laxer than
// the documentation, this package's checks make up the difference.
type spec map[Route]*jsonschema.Schema

// loadSpec reads an OpenAPI file. With no path, the spec accepts anything.
func loadSpec(path string) (spec, error) {
	if path == "" {
		return spec{}, nil
	}
	ref := func(name string) string { return `{"$ref":"#/components/schemas/` + name + `"}` }
	bodies := map[Route]string{
		Register: `{"type":"array","items":` + ref("ApplicationCommandUpdateRequest") + `}`,
		Callback: fmt.Sprintf(`{"anyOf":[%s,%s,%s,%s]}`,
			ref("CreateMessageInteractionCallbackRequest"), ref("UpdateMessageInteractionCallbackRequest"),
			ref("ApplicationCommandAutocompleteCallbackRequest"), ref("ModalInteractionCallbackRequest")),
		EditOriginal: ref("IncomingWebhookUpdateRequestPartial"),
		FollowUp:     ref("IncomingWebhookRequestPartial"),
		Post:         ref("MessageCreateRequest"),
		EditPost:     ref("MessageEditRequestPartial"),
		OpenThread:   ref("CreateTextThreadWithoutMessageRequest"),
	}
	document, err := extract(path, bodies)
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("urn:discord", document); err != nil {
		return nil, err
	}
	compiled := spec{}
	for route := range bodies {
		if compiled[route], err = compiler.Compile("urn:discord#/components/schemas/" + string(route)); err != nil {
			return nil, err
		}
	}
	return compiled, nil
}

// extract makes a document of the bodies and only the schemas that they need,
// which compiles far faster than the whole.
func extract(path string, bodies map[Route]string) (any, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var file struct {
		Components struct {
			Schemas map[string]json.RawMessage `json:"schemas"`
		} `json:"components"`
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, err
	}
	all, needed := file.Components.Schemas, map[string]json.RawMessage{}
	var need func(name string, schema []byte)
	need = func(name string, schema []byte) {
		// The file types this as an integer, where Discord takes a decimal string.
		needed[name] = bytes.ReplaceAll(schema, []byte(`"default_member_permissions"`), []byte(`"-"`))
		for _, match := range schemaRef.FindAllSubmatch(schema, -1) {
			if next := string(match[1]); needed[next] == nil && all[next] != nil {
				need(next, all[next])
			}
		}
	}
	for route, body := range bodies {
		need(string(route), []byte(body))
	}
	file.Components.Schemas = needed
	return jsonschema.UnmarshalJSON(bytes.NewReader(marshal(file)))
}

func (s spec) check(route Route, payload []byte) error {
	schema := s[route]
	if schema == nil {
		return nil
	}
	body, err := jsonschema.UnmarshalJSON(bytes.NewReader(payload))
	if err != nil {
		return err
	}
	return schema.Validate(body)
}
