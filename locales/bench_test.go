package locales_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"

	"gatehouse/locales"
)

// BenchmarkWrongKeys reports the time to read a translation whose keys are all wrong, as a multiple of the time
// to load the built-in languages.
func BenchmarkWrongKeys(b *testing.B) {
	for b.Loop() {
		began := time.Now()
		catalog, err := locales.Load()
		require.NoError(b, err)
		loading, files, count := time.Since(began), fstest.MapFS{}, 0
		for id := range catalog[locales.English] {
			name := fmt.Sprint("de/part", count/100, ".yaml")
			if count++; files[name] == nil {
				files[name] = &fstest.MapFile{}
			}
			files[name].Data = fmt.Appendf(files[name].Data, "%s: Text\n", strings.ReplaceAll(id, ".", "_"))
		}
		began = time.Now()
		_, found, err := catalog.Override(files)
		b.ReportMetric(float64(time.Since(began))/float64(loading), "x-load-time")
		require.NoError(b, err)
		require.Len(b, found.Faults, count)
	}
}
