// Command racy has a data race, and then answers at ADDR as the server does.
package main

import (
	"log"
	"net/http"
	"os"
	"sync"
)

func main() {
	var writers sync.WaitGroup
	count := 0
	for range 2 {
		writers.Go(func() { count++ })
	}
	writers.Wait()
	log.Fatal(http.ListenAndServe(os.Getenv("ADDR"), nil))
}
