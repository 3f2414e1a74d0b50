package bot_test

import (
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestSimulationNoticesABrokenEngine(t *testing.T) {
	for name, m := range map[string]struct{ file, sound, broken, complaint string }{
		"tap ids are not recorded": {"internal/step/seen.go", "key.Put(t, t.RealNow().Unix())", "", "a second delivery wrote"},
		"stamps are not checked": {
			"internal/step/stamps.go", "return button.Stamp == own.Turn ||", "return true ||", "a spent button",
		},
		"a failed commit is not told": {
			"internal/step/taps.go", "\tif err != nil {\n\t\tts.Host.Log.Error(\"a tap was not",
			"\tif err != nil && false {\n\t\tts.Host.Log.Error(\"a tap was not", "was answered although",
		},
		"a calendar event is run twice": {
			"internal/scheduler/scheduler.go", "return game.Wake(w, timer.Timer)",
			"if timer.Spec != \"\" { _ = game.Wake(w, timer.Timer) }; return game.Wake(w, timer.Timer)", "closed, want",
		},
		"a role is not checked": {
			"internal/menus/admin/admin.go", "!= people.Moderator || !a.moderates:", "!= people.Moderator:", "beyond their role",
		},
		"a bill hides the pearls sold": {
			"../games/portal/internal/till/till.go", "list(bill.Debit())", "list(bill.Need)", "did not name",
		},
		"a war pays twice": {
			"../games/portal/internal/war/stages.go", "return w.pay(world, reward) }",
			"_ = w.pay(world, reward); paid(w.Week).Set(world, reward.Player, 0); return w.pay(world, reward) }", "a second time",
		},
		"a refusal keeps what it wrote": {
			"internal/txn/txn.go", "\tif err == nil {\n\t\tbuffer.Flush", "\tif true {\n\t\tbuffer.Flush", "a refused tap wrote",
		},
	} {
		t.Run(name, func(t *testing.T) {
			source, err := os.ReadFile(m.file)
			if err != nil || !strings.Contains(string(source), m.sound) {
				t.Fatalf("%s no longer holds %q: %v", m.file, m.sound, err)
			}
			if !*simMutants {
				t.Skip("it compiles the engine anew; ask with -sim.mutants")
			}
			mutant, overlay := filepath.Join(t.TempDir(), filepath.Base(m.file)), filepath.Join(t.TempDir(), "overlay.json")
			replace, _ := json.Marshal(map[string]map[string]string{"Replace": {m.file: mutant}})
			mutated := []byte(strings.Replace(string(source), m.sound, m.broken, 1))
			if err := errors.Join(os.WriteFile(mutant, mutated, 0o600), os.WriteFile(overlay, replace, 0o600)); err != nil {
				t.Fatal(err)
			}
			run := exec.CommandContext(t.Context(), "go", "test", "-overlay", overlay, "-vet=off", "-run", "TestSimulation$", ".")
			output, _ := run.CombinedOutput()
			if !strings.Contains(string(output), "replay it with") || !strings.Contains(string(output), m.complaint) {
				t.Errorf("the simulation did not notice:\n%s", output)
			}
			t.Logf("%.300s", output)
		})
	}
}
