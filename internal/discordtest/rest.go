package discordtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"regexp"
	"time"
)

const (
	maxFileBytes    = 10 << 20
	maxRequestBytes = 25 << 20
)

var botAgent = regexp.MustCompile(`^DiscordBot \(https?://[^ ,]+, v?\d[^ )]*\)`)

// A refusal is Discord's answer to a request that it will not carry out.
type refusal struct {
	Code       int     `json:"code"`
	Message    string  `json:"message"`
	RetryAfter float64 `json:"retry_after,omitzero"`
	Global     bool    `json:"global,omitzero"`

	status  int
	allowed bool // the bot could not have known, so it is no violation
}

func refuse(status, code int, message string) *refusal {
	return &refusal{status: status, Code: code, Message: message}
}

func decline(status, code int, message string) *refusal {
	return &refusal{status: status, Code: code, Message: message, allowed: true}
}

func invalid(err error) *refusal {
	if errors.Is(err, errEmpty) {
		return refuse(http.StatusBadRequest, 50006, err.Error())
	}
	return refuse(http.StatusBadRequest, 50035, err.Error())
}

// A request is an HTTP request with its body read.
type request struct {
	*http.Request
	payload []byte
	files   map[string]File // by form field

	callback  callback // a callback's payload, which is read before the lock is taken
	malformed error    // why that is not a valid one
}

// A handler runs under the server's lock. With no result the answer is 204.
type handler func(*request) (result any, no *refusal)

func (r Route) needsToken() bool {
	return r == LookUp || r == Application || r == Register || r == Post || r == EditPost || r == OpenThread || r == ListEmoji || r == AddEmoji
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	for _, api := range []string{"/api/v9", "/api/v10"} {
		handle := func(method, path string, route Route, h handler) {
			mux.HandleFunc(method+" "+api+path, func(w http.ResponseWriter, r *http.Request) { s.serve(route, h, w, r) })
		}
		handle("GET", "/gateway", LookUp, s.lookUp)
		handle("GET", "/gateway/bot", LookUp, s.lookUp)
		handle("GET", "/applications/@me", Application, s.application)
		handle("PUT", "/applications/"+ApplicationID+"/commands", Register, s.register)
		handle("PUT", "/applications/"+ApplicationID+"/guilds/{guild}/commands", Register, s.register)
		handle("GET", "/applications/"+ApplicationID+"/emojis", ListEmoji, s.listEmoji)
		handle("POST", "/applications/"+ApplicationID+"/emojis", AddEmoji, s.addEmoji)
		handle("POST", "/interactions/{id}/{token}/callback", Callback, s.callback)
		handle("PATCH", "/webhooks/"+ApplicationID+"/{token}/messages/@original", EditOriginal, s.editOriginal)
		handle("POST", "/webhooks/"+ApplicationID+"/{token}", FollowUp, s.followUp)
		handle("POST", "/channels/{channel}/messages", Post, s.post)
		handle("PATCH", "/channels/{channel}/messages/{id}", EditPost, s.editPost)
		handle("POST", "/channels/{channel}/threads", OpenThread, s.openThread)
	}
	mux.HandleFunc("GET /attachments/{id}/{name}", s.download)
	mux.HandleFunc("GET /{$}", s.serveSocket)
	mux.HandleFunc("GET "+resumePath, s.serveSocket)
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		defer s.lock()()
		s.violate(r.Method+" "+r.URL.Path, errors.New("no such route"))
		writeJSON(w, http.StatusNotFound, refusal{Message: "404: Not Found"})
	})
	return mux
}

func (s *Server) serve(route Route, h handler, w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(io.LimitReader(r.Body, maxRequestBytes+1))
	if err != nil {
		return // the bot has gone
	}
	w.Header().Set("Date", s.date())
	fault, faulty := s.countRequest(route, r)
	if fault.Delay > 0 {
		select {
		case <-time.After(fault.Delay):
			faulty = false
		case <-r.Context().Done():
			return
		}
	}
	if faulty && !fault.Accept {
		s.inject(fault, w, r)
		return
	}
	switch result, no := s.handle(route, h, r, body); {
	case faulty:
		s.inject(fault, w, r)
	case no != nil:
		writeJSON(w, no.status, no)
	case result == nil:
		w.WriteHeader(http.StatusNoContent)
	default:
		writeJSON(w, http.StatusOK, result)
	}
}

func (s *Server) handle(route Route, h handler, r *http.Request, body []byte) (result any, no *refusal) {
	req, no := s.read(route, r, body)
	defer s.lock()()
	if no == nil {
		result, no = h(req)
	}
	if no != nil && !no.allowed {
		s.violate(string(route), errors.New(no.Message))
	}
	return result, no
}

// read makes the checks that all routes share.
func (s *Server) read(route Route, r *http.Request, body []byte) (*request, *refusal) {
	req := &request{Request: r, payload: body}
	kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	switch {
	case !botAgent.MatchString(r.UserAgent()):
		return nil, refuse(http.StatusForbidden, 40333, "the User-Agent is not DiscordBot ($url, $versionNumber)")
	case route.needsToken() && r.Header.Get("Authorization") != "Bot "+Token:
		return nil, decline(http.StatusUnauthorized, 0, "401: Unauthorized")
	case len(body) > maxRequestBytes:
		return nil, refuse(http.StatusRequestEntityTooLarge, 40005, "the request is too large")
	case kind == "multipart/form-data":
		if no := req.readParts(multipart.NewReader(bytes.NewReader(body), params["boundary"])); no != nil {
			return nil, no
		}
	case kind != "application/json" && r.Method != http.MethodGet:
		return nil, invalid(fmt.Errorf("the body is of type %q", kind))
	}
	if err := s.spec.check(route, req.payload); err != nil {
		return nil, invalid(err)
	}
	if route == Callback {
		if req.malformed = decodeStrictly(req.payload, &req.callback); req.malformed == nil {
			req.malformed = req.callback.check()
		}
	}
	return req, nil
}

func (r *request) readParts(parts *multipart.Reader) *refusal {
	r.payload, r.files = nil, map[string]File{}
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return invalid(err)
		}
		switch data, err := io.ReadAll(part); {
		case err != nil:
			return invalid(err)
		case len(data) > maxFileBytes:
			return refuse(http.StatusBadRequest, 50045, "a file is too large")
		case part.FormName() == "payload_json":
			r.payload = data
		default:
			r.files[part.FormName()] = File{Name: part.FileName(), Data: data}
		}
	}
}

func (s *Server) application(*request) (any, *refusal) {
	return map[string]string{"id": ApplicationID, "interactions_endpoint_url": s.options.Endpoint}, nil
}

func (s *Server) register(r *request) (any, *refusal) {
	commands, err := readCommands(r.payload)
	if err != nil {
		return nil, invalid(err)
	}
	s.commands[r.PathValue("guild")] = commands
	s.stats.Registrations++
	return json.RawMessage(r.payload), nil
}

func (s *Server) download(w http.ResponseWriter, r *http.Request) {
	if fault, faulty := s.countRequest(Download, r); faulty {
		s.inject(fault, w, r)
		return
	}
	s.mu.Lock()
	upload, found := s.uploads[r.PathValue("id")]
	if r.Header.Get("Authorization") != "" {
		s.violate(string(Download), errors.New("the bot's token was sent to the CDN"))
	}
	s.mu.Unlock()
	if !found || r.URL.RawQuery != signature {
		http.NotFound(w, r)
		return
	}
	_, _ = w.Write(upload.Data)
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(marshal(body))
}

// marshal encodes one of this package's own values, which cannot fail.
func marshal(v any) []byte {
	data, err := json.Marshal(v)
	if err != nil {
		panic(err)
	}
	return data
}
