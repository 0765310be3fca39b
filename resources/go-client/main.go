// Command go-client makes franz-go or Sarama a probe of brokerdrill's. It speaks the line protocol of
// docs/client-protocol.md, without transactions, to a cluster without security. Each library keeps its own defaults.
//
// Usage: go-client franz-go|sarama
package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
)

type settings struct {
	brokers    []string
	acks       string
	idempotent bool
	group      string
}

// A sendFunc hands one record over. Its outcome is told later, with acknowledged or failed.
type sendFunc func(number string, partition int32, value string)

type library interface {
	producer(with settings, topic string) (sendFunc, error)
	// consume returns when the context is done.
	consume(ctx context.Context, with settings, topic string) error
}

func (s *settings) set(key, value string) error {
	switch key {
	case "bootstrap.servers":
		s.brokers = strings.Split(value, ",")
	case "acks":
		s.acks = value
	case "enable.idempotence":
		s.idempotent = value == "true"
	case "group.id":
		s.group = value
	case "auto.offset.reset": // always "earliest"
	default:
		return fmt.Errorf("go-client has no setting %s", key)
	}
	return nil
}

func acknowledged(number string, offset int64) {
	fmt.Println("ack", number, offset)
}

// failed says "unknown", since neither library tells whether an earlier attempt was stored.
func failed(number string, problem error) {
	words := strings.Fields(strings.NewReplacer("kafka server:", "", "kafka:", "").Replace(problem.Error()))
	fmt.Println("unknown", number, strings.Join(words[:min(len(words), 4)], "_"))
}

func read(partition int32, value []byte) {
	fmt.Println("read", partition, strings.ReplaceAll(string(value[:min(len(value), 64)]), "\n", " "))
}

// An assignment holds the partitions that this member has, and tells of each change.
type assignment struct {
	mutex sync.Mutex
	owned map[int32]bool
}

func (a *assignment) change(partitions []int32, own bool) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	for _, partition := range partitions {
		a.owned[partition] = own
	}
	maps.DeleteFunc(a.owned, func(_ int32, own bool) bool { return !own })
	fmt.Println("assigned", strings.Trim(fmt.Sprint(slices.Sorted(maps.Keys(a.owned))), "[]"))
}

func produce(client library, with settings, topic string, input *bufio.Scanner) error {
	send, err := client.producer(with, topic)
	if err != nil {
		return err
	}
	fmt.Println("ready")
	for input.Scan() {
		words := strings.SplitN(input.Text(), " ", 4)
		if words[0] != "send" || len(words) != 4 {
			return fmt.Errorf("go-client cannot %s", words[0])
		}
		partition, err := strconv.ParseInt(words[2], 10, 32)
		if err != nil {
			return err
		}
		send(words[1], int32(partition), words[3])
	}
	return input.Err()
}

func consume(client library, with settings, topic string, input *bufio.Scanner) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	go func() {
		for input.Scan() {
		}
		cancel()
	}()
	fmt.Println("ready")
	return client.consume(ctx, with, topic)
}

func serve(name string) error {
	client, known := map[string]library{"franz-go": franzGo{}, "sarama": saramaLibrary{}}[name]
	if !known {
		return errors.New("name a library: franz-go or sarama")
	}
	input := bufio.NewScanner(os.Stdin)
	input.Buffer(nil, 1<<20)
	var with settings
	for input.Scan() {
		word, rest, _ := strings.Cut(input.Text(), " ")
		switch word {
		case "set":
			key, value, _ := strings.Cut(rest, " ")
			if err := with.set(key, value); err != nil {
				return err
			}
		case "producer":
			return produce(client, with, rest, input)
		case "consumer":
			return consume(client, with, rest, input)
		}
	}
	return input.Err()
}

func main() {
	if err := serve(strings.Join(os.Args[1:], " ")); err != nil {
		fmt.Println("error", err)
		os.Exit(1)
	}
}
