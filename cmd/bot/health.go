package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"dugout/internal/discord"
	"dugout/internal/store"
)

const (
	healthPath = "/healthz"
	// healthPatience is the time that Discord allows for a first response.
	healthPatience = 3 * time.Second
)

// serveHealth answers 200 while the bot can both hear a roll and keep it, and
// otherwise 503. The body has a line for each.
func serveHealth(addr string, logger *slog.Logger, client *discord.Client, db *store.Store) (stop func(), err error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("DUGOUT_HEALTH_ADDR cannot be used: %w", err)
	}
	mux := http.NewServeMux()
	mux.HandleFunc("GET "+healthPath, func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), healthPatience)
		defer cancel()
		gateway, database := client.Healthy(), db.Healthy(ctx)
		w.Header().Set("Content-Type", "text/plain; charset=utf-8")
		if gateway != nil || database != nil {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		fmt.Fprintf(w, "gateway: %s\ndatabase: %s\n", verdict(gateway), verdict(database))
	})
	server := &http.Server{Handler: mux, ReadTimeout: 2 * healthPatience, ErrorLog: slog.NewLogLogger(logger.Handler(), slog.LevelWarn)}
	go func() { _ = server.Serve(listener) }() // if it fails, so does every check
	logger.Info("answering health checks", "address", listener.Addr().String())
	return func() { _ = server.Close() }, nil
}

func verdict(err error) string {
	if err != nil {
		return err.Error()
	}
	return "ok"
}

type healthCall struct{}

func (healthCall) Run(p *process) error {
	s, err := p.settings()
	if err != nil {
		return err
	}
	if s.HealthAddr == "" {
		return errors.New("DUGOUT_HEALTH_ADDR is not set: give the bot and this command the same one, such as 127.0.0.1:8080")
	}
	req, err := http.NewRequestWithContext(p.ctx, http.MethodGet, "http://"+dialable(s.HealthAddr)+healthPath, nil)
	if err != nil {
		return err
	}
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: 2 * healthPatience} // with no proxy
	resp, err := client.Do(req)
	if err != nil {
		return fmt.Errorf("the bot is not answering: %w", err)
	}
	defer resp.Body.Close()
	report, err := io.ReadAll(io.LimitReader(resp.Body, 4<<10))
	switch {
	case err != nil:
		return err
	case !strings.HasPrefix(string(report), "gateway: "):
		return fmt.Errorf("what answers at %s is not Dugout", s.HealthAddr)
	case resp.StatusCode != http.StatusOK:
		return fmt.Errorf("the bot is not well\n%s", strings.TrimSpace(string(report)))
	}
	_, err = p.stdout.Write(report)
	return err
}

// dialable turns an address that means "every interface" into this machine's own.
func dialable(addr string) string {
	host, port, _ := net.SplitHostPort(addr) // the settings have checked it
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return net.JoinHostPort(host, port)
}
