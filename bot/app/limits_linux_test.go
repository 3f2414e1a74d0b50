package app

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"gatehouse/internal/testing/rig"
)

var crowd = flag.Int("crowd", 600, "how many people send /start at once")

// megabytes returns a figure of a process's memory, such as RssAnon.
func megabytes(p *rig.Process, figure string) int {
	status := must(os.ReadFile(fmt.Sprint("/proc/", p.ID(), "/status")))
	return must(strconv.Atoi(string(regexp.MustCompile(figure + `:\s*(\d+)`).FindSubmatch(status)[1]))) >> 10
}

func TestItServesUnderALimitOnAddressSpace(t *testing.T) {
	if raced {
		t.Skip("the race detector needs more itself")
	}
	t.Parallel()
	h := newHost(t)
	env := append(h.Env(rig.Telegram), h.env...)
	server, err := rig.Start(h.dir, env, "/bin/sh", "-c", `ulimit -v 3000000 && exec "$0"`, h.program())
	require.NoError(t, err)
	h.play(h.players(4), 50, func() { server.Stop() })
	h.run(0, "the books balance", "check")
}

func TestADeeplyNestedPostIsRefusedUnderACapOnTimeAndMemory(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.Posted[rig.Telegram] = true
	server := h.serve()
	h.SetReplicas(server.Address("webhook.listen"))
	h.must(h.User(rig.Telegram, 1).Say(t.Context(), "/start"))
	// The system ends the process once it has used two more seconds of a processor.
	seconds, memory := uint64(server.Metric("process_cpu_seconds_total"))+3, megabytes(server, "VmHWM")
	h.must(unix.Prlimit(server.ID(), unix.RLIMIT_CPU, &unix.Rlimit{Cur: seconds, Max: seconds}, nil))
	const depth = 4000
	innermost := strings.Repeat("x", 900_000)
	body := `{"update_id":1,"message":` + strings.Repeat(`{"pinned_message":`, depth) +
		`{"date":1,"text":"` + innermost + `"}` + strings.Repeat(`,"date":1}`, depth) + `}`
	address := "http://" + server.Address("webhook.listen") + "/telegram"
	request := must(http.NewRequest(http.MethodPost, address, strings.NewReader(body)))
	request.Header.Set("X-Telegram-Bot-Api-Secret-Token", rig.WebhookSecret)
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	assert.Equal(t, http.StatusBadRequest, response.StatusCode)
	assert.Less(t, megabytes(server, "VmHWM"), memory+50)
}

// On Telegram all of a crowd is greeted in the end. On Discord, where an interaction cannot wait, the rest is turned away.
func TestACrowdLeavesRoomForThoseWhoPlay(t *testing.T) {
	for _, platform := range []rig.Platform{rig.Telegram, rig.Discord} {
		t.Run(string(platform), func(t *testing.T) {
			h := newHost(t)
			server, ann := h.serve(h.Env(platform)...), h.players(1)[0]
			ann.Platform = platform
			h.until(func() bool { return platform == rig.Telegram || h.OnGateway() })
			h.play([]*player{ann}, 10, func() {})
			before := server.Metric("gatehouse_taps_total")

			ctx, stop := context.WithCancel(t.Context())
			var arriving sync.WaitGroup
			defer arriving.Wait()
			defer stop()
			arriving.Go(func() {
				for i := range *crowd {
					newcomer := h.User(platform, 1000+i)
					newcomer.Leave()
					newcomer.Send(ctx, "/start")
				}
			})
			var waits []time.Duration
			heap, began := 0, time.Now()
			for len(waits) == 0 || server.Metric("gatehouse_taps_total") < before+float64(*crowd+len(waits)) {
				tapped := time.Now()
				require.NoError(t, ann.tap(ctx), "after %v, %d taps and %v in all; %s\n%s", time.Since(began),
					len(waits), server.Metric("gatehouse_taps_total"), ann.Screen().Text, lastOf(server.Log()))
				waits, heap = append(waits, time.Since(tapped)), max(heap, megabytes(server, "RssAnon"))
				require.Less(t, time.Since(began), 4*time.Minute, "the crowd is never dealt with")
				time.Sleep(50 * time.Millisecond)
			}
			slices.Sort(waits)
			t.Logf("%d came and took %v; memory peaked at %d MB, or %d MB with the mapped files; "+
				"of a player's %d taps the slowest took %v, and the next %v",
				*crowd, time.Since(began), heap, megabytes(server, "VmHWM"), len(waits), waits[len(waits)-1], waits[max(len(waits)-2, 0)])
			if !raced {
				assert.Less(t, heap, 150, "megabytes")
			}
			assert.NotContains(t, server.Log(), "ERROR")
		})
	}
}
