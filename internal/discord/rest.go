package discord

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

const maxResponseBytes = 4 << 20

// rest makes single requests to Discord's HTTP API. It keeps no state between them.
type rest struct {
	origin    string
	token     string
	agent     string
	timeout   time.Duration
	transport *http.Transport // used without a Client, so that no redirect is followed
}

func newREST(config Config) *rest {
	return &rest{
		origin:  config.APIURL,
		token:   "Bot " + config.Token,
		agent:   "DiscordBot (https://github.com/bwmarrin/discordgo, " + discordgo.VERSION + ") Dugout/" + config.Version,
		timeout: config.tuning.request,
		transport: &http.Transport{
			Proxy:               http.ProxyFromEnvironment,
			TLSClientConfig:     &tls.Config{},
			TLSHandshakeTimeout: config.tuning.request,
			MaxIdleConnsPerHost: 128,
			IdleConnTimeout:     5 * time.Minute,
			ForceAttemptHTTP2:   true,
			// Every reply shares one HTTP/2 connection, so a dead one must be noticed.
			HTTP2: &http.HTTP2Config{SendPingTimeout: 30 * time.Second, PingTimeout: 5 * time.Second},
		},
	}
}

// asBot makes a request with the bot's token, and decodes the answer into result
// unless that is nil.
func (r *rest) asBot(ctx context.Context, method, path string, body Payload, result any) (http.Header, *failure) {
	ctx, cancel := context.WithTimeout(ctx, r.timeFor(body))
	defer cancel()
	header, answer, fail := r.send(ctx, method, path, body, http.Header{"Authorization": {r.token}})
	return header, decodeAnswer(answer, fail, result)
}

func decodeAnswer(answer []byte, fail *failure, result any) *failure {
	if fail == nil && result != nil {
		if err := json.Unmarshal(answer, result); err != nil {
			return unanswered(err)
		}
	}
	return fail
}

// timeFor allows a request time to upload its body at a megabit a second.
func (r *rest) timeFor(body Payload) time.Duration {
	return r.timeout + time.Duration(body.size())*8*time.Microsecond
}

// asInteraction is like asBot for a request whose path holds an interaction's token.
func (r *rest) asInteraction(ctx context.Context, timeout time.Duration, method, path string, body Payload, result any) *failure {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	_, answer, fail := r.send(ctx, method, path, body, http.Header{})
	return decodeAnswer(answer, fail, result)
}

func (r *rest) send(ctx context.Context, method, path string, body Payload, header http.Header) (http.Header, []byte, *failure) {
	contentType, data := body.wire()
	req, err := http.NewRequestWithContext(ctx, method, r.origin+"/api/v10"+path, bytes.NewReader(data))
	if err != nil {
		return nil, nil, unanswered(err)
	}
	req.Header = header
	req.Header.Set("User-Agent", r.agent)
	if len(data) > 0 {
		req.Header.Set("Content-Type", contentType)
	}
	resp, err := r.transport.RoundTrip(req)
	if err != nil {
		return nil, nil, unanswered(err)
	}
	defer resp.Body.Close()
	if resp.StatusCode == http.StatusNoContent {
		return resp.Header, nil, nil
	}
	answer, err := io.ReadAll(io.LimitReader(resp.Body, maxResponseBytes))
	switch {
	case resp.StatusCode >= http.StatusMultipleChoices:
		return resp.Header, nil, refused(resp, answer)
	case err != nil:
		return nil, nil, unanswered(err)
	}
	return resp.Header, answer, nil
}

// wire is the payload as a request's body.
func (p Payload) wire() (contentType string, body []byte) {
	if len(p.Files) == 0 {
		return "application/json", p.JSON
	}
	var b bytes.Buffer // whose writes cannot fail
	form := multipart.NewWriter(&b)
	_ = form.WriteField("payload_json", string(p.JSON))
	for i, file := range p.Files {
		part, _ := form.CreateFormFile(fmt.Sprintf("files[%d]", i), file.Name)
		_, _ = part.Write(file.Data)
	}
	_ = form.Close()
	return form.FormDataContentType(), b.Bytes()
}

func (p Payload) size() int {
	size := len(p.JSON)
	for _, file := range p.Files {
		size += len(file.Data)
	}
	return size
}
