package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
)

var (
	errDownload  = errors.New("the file could not be fetched from Discord; attach it again")
	errElsewhere = errors.New("the file is not held by Discord; attach it to the command")
)

// download reads an attachment. Its URL is signed, so no error repeats it, and
// the bot's token is not sent.
func (r *rest) download(ctx context.Context, address string, limit int64) ([]byte, error) {
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || !r.holdsFiles(req.URL) {
		return nil, errElsewhere
	}
	req.Header.Set("User-Agent", r.agent)
	client := http.Client{Transport: r.transport, Timeout: r.timeout, CheckRedirect: r.checkRedirect}
	resp, err := client.Do(req)
	if errors.Is(err, errElsewhere) {
		return nil, errElsewhere
	} else if err != nil {
		return nil, errDownload
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, errDownload
	}
	data, err := io.ReadAll(io.LimitReader(resp.Body, limit+1))
	switch {
	case err != nil:
		return nil, errDownload
	case int64(len(data)) > limit:
		return nil, fmt.Errorf("the file is larger than %d bytes", limit)
	}
	return data, nil
}

func (r *rest) checkRedirect(next *http.Request, earlier []*http.Request) error {
	if len(earlier) > 3 || !r.holdsFiles(next.URL) {
		return errElsewhere
	}
	return nil
}

func (r *rest) holdsFiles(u *url.URL) bool {
	return origin(u) == r.origin || origin(u) == "https://cdn.discordapp.com"
}
