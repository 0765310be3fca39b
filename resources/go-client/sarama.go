package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/IBM/sarama"
)

type saramaLibrary struct{}

func (saramaLibrary) producer(with settings, topic string) (sendFunc, error) {
	config := sarama.NewConfig()
	config.Producer.RequiredAcks = map[string]sarama.RequiredAcks{
		"0": sarama.NoResponse, "1": sarama.WaitForLocal, "all": sarama.WaitForAll}[with.acks]
	config.Producer.Partitioner = sarama.NewManualPartitioner
	config.Producer.Return.Successes = true
	if with.idempotent {
		config.Producer.Idempotent = true
		config.Net.MaxOpenRequests = 1
	}
	producer, err := sarama.NewAsyncProducer(with.brokers, config)
	if err != nil {
		return nil, err
	}
	go func() {
		for {
			select {
			case stored := <-producer.Successes():
				acknowledged(fmt.Sprint(stored.Metadata), stored.Offset)
			case problem := <-producer.Errors():
				failed(fmt.Sprint(problem.Msg.Metadata), problem.Err)
			}
		}
	}()
	return func(number string, partition int32, value string) {
		producer.Input() <- &sarama.ProducerMessage{
			Topic: topic, Partition: partition, Value: sarama.StringEncoder(value), Metadata: number}
	}, nil
}

type saramaMember struct {
	topic      string
	partitions assignment
}

func (m *saramaMember) Setup(session sarama.ConsumerGroupSession) error {
	m.partitions.change(session.Claims()[m.topic], true)
	return nil
}

func (m *saramaMember) Cleanup(session sarama.ConsumerGroupSession) error {
	m.partitions.change(session.Claims()[m.topic], false)
	return nil
}

func (m *saramaMember) ConsumeClaim(session sarama.ConsumerGroupSession, claim sarama.ConsumerGroupClaim) error {
	for record := range claim.Messages() {
		read(record.Partition, record.Value)
		session.MarkMessage(record, "")
	}
	return nil
}

func (saramaLibrary) consume(ctx context.Context, with settings, topic string) error {
	config := sarama.NewConfig()
	config.Consumer.Offsets.Initial = sarama.OffsetOldest
	group, err := sarama.NewConsumerGroup(with.brokers, with.group, config)
	if err != nil {
		return err
	}
	member := saramaMember{topic: topic, partitions: assignment{owned: map[int32]bool{}}}
	// Consume returns at each rebalance, and at each error.
	for ctx.Err() == nil {
		if err := group.Consume(ctx, []string{topic}, &member); err != nil {
			fmt.Fprintln(os.Stderr, err)
			time.Sleep(250 * time.Millisecond)
		}
	}
	return group.Close()
}
