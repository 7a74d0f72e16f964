package discord

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"
)

// Discord's error codes.
const (
	codeUnknownChannel     = 10003
	codeUnknownGuild       = 10004
	codeUnknownMessage     = 10008
	codeUnknownInteraction = 10062
	codeDailyCreations     = 30034
	codeTooManyEdits       = 30046
	codeRequestTooLarge    = 40005
	codeForumChannel       = 40058
	codeAcknowledged       = 40060
	codeCloudflareBlock    = 40333
	codeNoAccess           = 50001
	codeNoDirectMessages   = 50007
	codeNotTextChannel     = 50008
	codeMissingPermissions = 50013
	codeWrongChannelType   = 50024
	codeInvalidBody        = 50035
	codeFileTooLarge       = 50045
	codeThreadArchived     = 50083
	codeNoSharedServer     = 50278
	codeThreadLocked       = 160005
	codeAutoMod            = 200000
	codeLinkFilter         = 240000
	codeUploadsLimited     = 400001
)

// A failure is a request that did not succeed. It never holds the request's URL,
// which may hold a token, so it is safe to log.
type failure struct {
	Code       int             `json:"code"`
	Message    string          `json:"message"`
	Details    json.RawMessage `json:"errors"`
	Global     bool            `json:"global"`
	RetryAfter float64         `json:"retry_after"`

	status      int           // 0 if no answer came
	wait        time.Duration // the least that was asked for
	maybeRepeat bool          // a callback was refused, perhaps because an earlier try was accepted
}

func unanswered(err error) *failure {
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	return &failure{Message: err.Error()}
}

func refused(resp *http.Response, body []byte) *failure {
	f := &failure{status: resp.StatusCode}
	_ = json.Unmarshal(body, f) // Cloudflare answers in HTML, which leaves the status and headers
	f.Global = f.Global || resp.Header.Get("X-RateLimit-Global") != ""
	if f.wait = seconds(f.RetryAfter); f.wait <= 0 {
		f.wait = headerSeconds(resp.Header, "Retry-After")
	}
	return f
}

func (f *failure) Error() string {
	if f.status == 0 {
		return "no answer from Discord: " + f.Message
	}
	return fmt.Sprintf("HTTP %d, code %d: %.200s%.500s", f.status, f.Code, f.Message, f.Details)
}

// doubtful reports whether Discord may have done what was asked all the same.
func (f *failure) doubtful() bool {
	return f.status == 0 || f.status == http.StatusRequestTimeout || f.status >= http.StatusInternalServerError
}

// is reports whether there was a failure, with one of these codes.
func (f *failure) is(codes ...int) bool { return f != nil && slices.Contains(codes, f.Code) }

// temporary reports whether the same request could succeed later.
func (f *failure) temporary() bool {
	return f.doubtful() || f.status == http.StatusTooManyRequests || f.Code == codeCloudflareBlock
}

// aboutContent reports whether a different message could succeed.
func (f *failure) aboutContent() bool {
	switch f.Code {
	case codeInvalidBody, codeRequestTooLarge, codeFileTooLarge, codeAutoMod, codeLinkFilter, codeUploadsLimited:
		return true
	}
	return f.status == http.StatusRequestEntityTooLarge
}

func headerSeconds(header http.Header, name string) time.Duration {
	s, _ := strconv.ParseFloat(header.Get(name), 64) // absent is 0
	return seconds(s)
}

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }
