// Prism runs the tests, and has a validator that we did not write check one request of each shape that they send to Discord.
// It needs Discord's OpenAPI file, and Stoplight's prism on the PATH. Without packages, it runs those of the bot and the games.
//
//	go run ./internal/testing/prism openapi.json [package...]
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"gatehouse/internal/testing/standin"
)

// startLimit is how long Prism may take to read the file.
const startLimit = 3 * time.Minute

func main() {
	if len(os.Args) < 2 {
		fmt.Fprintln(os.Stderr, "prism: give the path of Discord's OpenAPI file")
		os.Exit(2)
	}
	if err := run(context.Background(), os.Args[1], os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, "prism:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, spec string, packages []string) error {
	work, err := os.MkdirTemp("", "prism")
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	requests, err := record(ctx, work, packages)
	if err != nil {
		return err
	}
	trimmed := filepath.Join(work, "openapi.json")
	if err := trim(spec, trimmed, requests); err != nil {
		return err
	}
	address, stop, err := serve(ctx, trimmed)
	if err != nil {
		return err
	}
	defer stop()
	broken := standin.Recorded{Method: http.MethodPost, Path: "/channels/1/messages", Body: []byte(`{"embeds":"none"}`)}
	if replay(ctx, address, broken) == nil {
		return errors.New("the validator accepts a broken request")
	}
	var faults []error
	for _, request := range requests {
		faults = append(faults, replay(ctx, address, request))
	}
	faults = slices.DeleteFunc(faults, func(err error) bool { return err == nil })
	fmt.Printf("%d of %d request shapes passed\n", len(requests)-len(faults), len(requests))
	return errors.Join(faults...)
}

func record(ctx context.Context, folder string, packages []string) ([]standin.Recorded, error) {
	if len(packages) == 0 {
		packages = []string{"gatehouse/bot/...", "gatehouse/games/..."}
	}
	tests := exec.CommandContext(ctx, "go", append([]string{"test", "-count=1", "-short"}, packages...)...)
	tests.Env = append(os.Environ(), standin.RecordVariable+"="+folder)
	if output, err := tests.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("the tests failed: %w\n%s", err, output)
	}
	names, err := filepath.Glob(filepath.Join(folder, "*.json"))
	requests := make([]standin.Recorded, len(names))
	for i, name := range names {
		data, failure := os.ReadFile(name)
		err = errors.Join(err, failure, json.Unmarshal(data, &requests[i]))
	}
	return requests, err
}

// trim keeps the routes in use, since Prism is slow to start on all.
func trim(from, to string, requests []standin.Recorded) error {
	var spec, routes map[string]json.RawMessage
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if err := json.Unmarshal(data, &spec); err != nil || json.Unmarshal(spec["paths"], &routes) != nil {
		return fmt.Errorf("%s is no OpenAPI file in JSON", from)
	}
	parameter := regexp.MustCompile(`\{\w+\}`)
	maps.DeleteFunc(routes, func(route string, _ json.RawMessage) bool {
		pattern := regexp.MustCompile("^" + parameter.ReplaceAllString(route, `[^/@?]+`) + `(\?|$)`)
		return !slices.ContainsFunc(requests, func(r standin.Recorded) bool { return pattern.MatchString(r.Path) })
	})
	spec["paths"], err = json.Marshal(routes)
	if err != nil {
		return err
	}
	data, err = json.Marshal(spec)
	if err != nil {
		return err
	}
	return os.WriteFile(to, data, 0o600)
}

// serve starts Prism on loopback.
func serve(ctx context.Context, spec string) (address string, stop func(), err error) {
	free, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
	if err != nil {
		return "", nil, err
	}
	address = free.Addr().String()
	_, port, _ := strings.Cut(address, ":")
	prism := exec.CommandContext(ctx, "prism", "mock", "--host", "127.0.0.1", "--port", port, "--multiprocess=false", spec)
	if err := errors.Join(free.Close(), prism.Start()); err != nil {
		return "", nil, err
	}
	stop = func() {
		_ = prism.Process.Kill() // it may have ended
		_ = prism.Wait()
	}
	for began := time.Now(); time.Since(began) < startLimit; time.Sleep(time.Second) {
		if conn, err := new(net.Dialer).DialContext(ctx, "tcp", address); err == nil {
			return address, stop, conn.Close()
		}
	}
	stop()
	return "", nil, errors.New("it did not start")
}

func replay(ctx context.Context, address string, r standin.Recorded) error {
	request, err := http.NewRequestWithContext(ctx, r.Method, "http://"+address+r.Path, bytes.NewReader(r.Body))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bot none")
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("%s %s %.600s\n  %s: %.600s %.300s", r.Method, r.Path,
			r.Body, response.Status, response.Header.Get("Sl-Violations"), answer)
	}
	return err
}
