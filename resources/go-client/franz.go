package main

import (
	"context"

	"github.com/twmb/franz-go/pkg/kgo"
)

type franzGo struct{}

func (franzGo) producer(with settings, topic string) (sendFunc, error) {
	acks := map[string]kgo.Acks{"0": kgo.NoAck(), "1": kgo.LeaderAck(), "all": kgo.AllISRAcks()}[with.acks]
	options := []kgo.Opt{kgo.SeedBrokers(with.brokers...), kgo.RequiredAcks(acks), kgo.RecordPartitioner(kgo.ManualPartitioner())}
	if !with.idempotent {
		options = append(options, kgo.DisableIdempotentWrite())
	}
	client, err := kgo.NewClient(options...)
	if err != nil {
		return nil, err
	}
	return func(number string, partition int32, value string) {
		record := &kgo.Record{Topic: topic, Partition: partition, Value: []byte(value)}
		client.Produce(context.Background(), record, func(stored *kgo.Record, problem error) {
			if problem != nil {
				failed(number, problem)
			} else {
				acknowledged(number, stored.Offset)
			}
		})
	}, nil
}

func (franzGo) consume(ctx context.Context, with settings, topic string) error {
	partitions := assignment{owned: map[int32]bool{}}
	change := func(own bool) func(context.Context, *kgo.Client, map[string][]int32) {
		return func(_ context.Context, client *kgo.Client, changed map[string][]int32) {
			if !own { // as the library does when nobody listens
				_ = client.CommitUncommittedOffsets(ctx)
			}
			partitions.change(changed[topic], own)
		}
	}
	client, err := kgo.NewClient(kgo.SeedBrokers(with.brokers...), kgo.ConsumerGroup(with.group), kgo.ConsumeTopics(topic),
		kgo.OnPartitionsAssigned(change(true)), kgo.OnPartitionsRevoked(change(false)))
	if err != nil {
		return err
	}
	defer client.Close()
	for ctx.Err() == nil {
		client.PollFetches(ctx).EachRecord(func(record *kgo.Record) { read(record.Partition, record.Value) })
	}
	return nil
}
